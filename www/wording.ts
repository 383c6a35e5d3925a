const numbers = new Intl.NumberFormat('en');

export const formatNumber = (value: number) => numbers.format(value);

/** "1 page", "1,200 pages". */
export const countOf = (count: number, noun: string) =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const singleLine = (text: string) => text.replace(/\s+/g, ' ');
