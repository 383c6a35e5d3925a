/** A tag's place in an address. Marks are spelled out where they alone tell C, C++ and C# apart. */
export function slugOf(text: string): string {
  const spelledOut = text
    .normalize()
    .toLowerCase()
    .replaceAll('+', ' plus ')
    .replace(/(?<=\p{L})#/gu, ' sharp ')
    .replace(/^\./, 'dot');
  return spelledOut.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'tag';
}
