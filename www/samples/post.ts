export const text = `# What a year of flat loaves taught me about sourdough

My first sourdough bread could have stopped a door. So could the next thirty. I blamed the flour, the oven and the weather, but nearly every failure came down to two things: a weak **sourdough starter** and a rushed **bulk fermentation**.

## Feed the starter, then trust it

A sourdough starter is a colony of wild yeast and lactic acid bacteria. Feed it equal weights of water and rye flour, and bake only when it doubles within six hours. If it smells of nail varnish, the wild yeast is hungry.

## Watch the dough, not the clock

Bulk fermentation takes four hours in July and ten in January, because dough temperature sets the pace. I now keep a spoonful of dough in a narrow jar and shape the loaf when that has risen by half. Four rounds of stretch and fold give all the gluten development that bread flour needs.

    bread flour  500 g
    water        360 g
    starter      100 g
    salt          10 g

## Bake it with the lid on

A cold proof in the fridge deepens the flavour and makes scoring easy. Next morning, tip the loaf into a very hot Dutch oven. The lid traps steam, which keeps the crust soft long enough for a good oven spring. No Dutch oven? An upturned roasting tin gives nearly the same oven spring.

An open crumb came last, and only once I had stopped chasing it. Get the bulk fermentation right and sourdough bread forgives almost everything else.
`;
