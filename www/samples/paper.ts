// An invented paper: the study and its figures are not real.
export const text = `Street Trees and the Urban Heat Island: Evidence from a Low-Cost Sensor Network

Abstract

Cities plant street trees to weaken the urban heat island, yet most estimates of their effect rest on land surface temperature seen from satellites. We measured air temperature at head height with a sensor network of 212 stations over three summers. Ten points more tree canopy cover lowered afternoon air temperature by 0.4 °C, but only where soil moisture was adequate. Irrigation may therefore matter as much as planting.

1. Introduction

The urban heat island raises the risk of heat stress, above all during heat waves and among older residents. Street trees cool their surroundings in two ways: by shade and by evapotranspiration. Remote sensing captures the first well, because land surface temperature responds at once to shade. It says less about the air that people breathe, and nothing about the night.

2. Methods

We mounted shielded sensors on lamp posts in 31 neighbourhoods and logged air temperature every five minutes. Tree canopy cover and impervious surface within 100 m of each station came from airborne lidar. Probes at 60 stations recorded soil moisture. A mixed-effects model related air temperature to these variables, with a random effect for each neighbourhood.

3. Results

Tree canopy cover was the strongest predictor by day, and impervious surface by night. Land surface temperature overstated the cooling effect of street trees about fourfold. After two weeks without rain, evapotranspiration fell sharply and the cooling effect halved, just as heat waves reached their peak. Irrigated streets showed no such decline.

4. Conclusion

Street trees reduce the urban heat island, but less than remote sensing suggests and least when they are needed most. Urban planning should budget for soil moisture along with tree canopy cover. A low-cost sensor network lets any city check what its trees deliver.
`;
