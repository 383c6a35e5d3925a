/** Whether text that only an indent or a style sets like code is prose. One sentence is enough. */
export function readsAsSentences(text: string): boolean {
  const shown = text.slice(0, 5000).replace(/\]\([^\s()[]*\)|`[^`\n]*`/g, '');
  const words = shown.match(/\p{L}[,.!?]?(?= |$)|[\u3040-\u9FFF]{2}/gmu)?.length ?? 0;
  const symbols = shown.match(/[{}=<>$\\|]|\w[_(]\w|\(\)|;$|\/\/| --?\w|^[ \t]*#/gm)?.length ?? 0;
  return words >= 6 && symbols < words / 12;
}
