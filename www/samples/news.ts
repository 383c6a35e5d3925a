// An invented story: the town, the people and the figures are not real.
export const text = `Harbour town turns to seawater heat pumps to warm 4,000 homes

The fishing port of Skarvik switched off its last oil boiler on Tuesday and began heating its homes with the sea. Three seawater heat pumps, housed in a former ice factory on the quay, now supply the town's district heating network.

The heat pumps draw water from forty metres down, where it stays near six degrees all winter, and return it three degrees colder. For each unit of electricity they deliver about three units of heat. Most of that power comes from an offshore wind farm that can be seen from the harbour wall.

"People thought we were joking when we said cold water would keep them warm," said Ingrid Halvorsen, who runs the district heating company. "They stopped laughing when they saw their energy bills."

The council expects energy bills to fall by a fifth and carbon emissions by 11,000 tonnes a year. A thermal storage tank as tall as the church lets the plant run at night, when electricity prices are low, and can carry the town through two days without wind.

Not everyone is convinced. Fishermen fear that the cold outflow will disturb the kelp forest where young cod shelter, and marine biologists will survey the kelp forest twice a year. Owners of older houses must also pay for larger radiators, because the district heating network now runs cooler than it did on oil.

Six other coastal towns have asked to see the plans. The energy ministry says that seawater heat pumps and thermal storage could serve a third of the country's homes, provided that the power grid is strengthened first.
`;
