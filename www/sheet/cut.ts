/** Cuts after the first line break beyond each `length` characters. The pieces join to `text`. */
export function cutAtLines(text: string, length: number): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start + length) + 1 || text.length;
    pieces.push(text.slice(start, end));
    start = end;
  }
  return pieces;
}

/** As `cutAtLines`, but a line of many times `length` is cut too, after a space if it has one. */
export function cutAnywhere(text: string, length: number): string[] {
  const stretch = new RegExp(`[^]{1,${length}}(?:\\S{0,200}\\s)?`, 'gu');
  return cutAtLines(text, length).flatMap((piece) =>
    piece.length > 3 * length ? (piece.match(stretch) ?? []) : [piece],
  );
}

/** Lets the scroll bar be about right before the browser lays `element` out. */
export function estimateHeight(element: HTMLElement, text: string): void {
  element.style.setProperty('--characters', String(text.length));
  element.style.setProperty('--breaks', String(text.split('\n').length));
}
