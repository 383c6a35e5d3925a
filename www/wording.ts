const numbers = new Intl.NumberFormat('en');

export const formatNumber = (value: number) => numbers.format(value);

/** "1 page", "1,200 pages". */
export const countOf = (count: number, noun: string) =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** How Chromium, Firefox and Safari say that a script did not arrive. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed/;

export const NOT_DOWNLOADED =
  'A part of Keylight could not be downloaded. Check your connection, then reload the page.';

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return FAILED_IMPORT.test(message) ? NOT_DOWNLOADED : message;
}

export const singleLine = (text: string) => text.replace(/\s+/g, ' ');

export function notOpened(failures: { files: number }[]): string {
  const count = failures.reduce((sum, { files }) => sum + files, 0);
  return `Not opened: ${countOf(count, 'file')}`;
}
