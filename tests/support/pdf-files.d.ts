// For bench/page.ts, which is type-checked.
export function pdf(pages: object[][]): Promise<Buffer>;
export function column(
  texts: string[],
  place?: { x?: number; y?: number; size?: number },
): object[];
export function wrap(text: string, width: number): string[];
