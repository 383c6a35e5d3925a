// Reads the plain settings in a configuration that is a script, which it would be unsafe to run.

const STRING = /(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/.source;

export const withoutComments = (script: string) =>
  script.replace(new RegExp(`${STRING}|//.*|/\\*[^]*?\\*/`, 'g'), (text, quote) =>
    quote ? text : '',
  );

/** The strings that follow each match of `lead`, a regular expression without groups. */
export const stringsAfter = (script: string, lead: string) =>
  Array.from(script.matchAll(new RegExp(`${lead}\\s*${STRING}`, 'g')), (match) => match[2] ?? '');

const keyed = (name: string) => `\\b${name}["']?\\s*:`;

/** The value of `name: 'text'`. */
export const setting = (script: string, name: string): string | undefined =>
  stringsAfter(script, keyed(name))[0];

/** Whether `name` is set at all, or to what `value` matches. */
export const isSet = (script: string, name: string, value = '') =>
  new RegExp(`${keyed(name)}\\s*${value}`).test(script);

/** What stands directly within the braces of `name: { }`, without the objects nested there. */
export function section(script: string, name: string): string {
  const opening = new RegExp(`${keyed(name)}\\s*\\{`).exec(script);
  let [depth, own] = [1, ''];
  for (const character of opening ? script.slice(opening.index + opening[0].length) : '') {
    depth += Number(character === '{') - Number(character === '}');
    if (depth === 0) break;
    if (depth === 1) own += character;
  }
  return own;
}
