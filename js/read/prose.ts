/** Whether text that is set like code, by an indent or a fixed-width style, is sentences after all. */
export function isProse(text: string): boolean {
  const shown = text.slice(0, 5000).replace(/\]\([^\s()[]*\)|`[^`\n]*`/g, '');
  const words = shown.match(/\p{L}[,.!?]?(?= |$)|[\u3040-\u9FFF]{2}/gmu)?.length ?? 0;
  const symbols = shown.match(/[{}=<>$\\|]|\w[_(]\w|\(\)|;$|\/\/| --?\w|^[ \t]*#/gm)?.length ?? 0;
  return words >= 6 && symbols < words / 12;
}
