/** Splits `items` before each one for which `isApart` holds. */
export function split<Item>(items: Item[], isApart: (last: Item, item: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  items.forEach((item, index) => {
    const last = items[index - 1];
    if (last === undefined || isApart(last, item)) groups.push([item]);
    else groups.at(-1)?.push(item);
  });
  return groups;
}
