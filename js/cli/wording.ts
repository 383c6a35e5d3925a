export const formatNumber = (count: number) => count.toLocaleString('en');

/** "1 page", "1,200 pages". */
export const countOf = (count: number, noun: string) =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
