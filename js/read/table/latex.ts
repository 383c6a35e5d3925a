// The LaTeX that titles and abstracts use, as plain text.

const ACCENTS: Record<string, string> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '=': '\u0304',
  u: '\u0306',
  '.': '\u0307',
  '"': '\u0308',
  r: '\u030a',
  H: '\u030b',
  v: '\u030c',
  c: '\u0327',
  k: '\u0328',
};

const SYMBOLS = new Map(
  (
    'ss ß,o ø,O Ø,l ł,L Ł,ae æ,AE Æ,oe œ,OE Œ,aa å,AA Å,i ı,alpha α,beta β,gamma γ,delta δ,' +
    "kappa κ,mu μ,textendash –,textemdash —,textquoteright ’,textquotesingle ',copyright ©," +
    'textcopyright ©,LaTeX LaTeX,TeX TeX'
  )
    .split(',')
    .map((pair) => pair.split(' ') as [string, string]),
);

const ACCENTED = /\\([`'^~=."]|[urHvck](?![a-zA-Z])) *(?:\{\\?([a-zA-Z])\}|\\([ij]) ?|([a-zA-Z]))/g;

export function plainTextOf(latex: string): string {
  return latex
    .replace(ACCENTED, (_, accent: string, ...letters: unknown[]) =>
      `${letters.slice(0, 3).join('')}${ACCENTS[accent]}`.normalize(),
    )
    .replace(/\\([a-zA-Z]+) ?|\\(.)|[{}]|~/gs, (all, command?: string, escaped?: string) => {
      if (command) return SYMBOLS.get(command) ?? '';
      return escaped === '-' ? '' : (escaped?.replace('\\', ' ') ?? (all === '~' ? ' ' : ''));
    })
    .replace(/\s+/g, ' ');
}
