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
    'ss ß,o ø,O Ø,l ł,L Ł,ae æ,AE Æ,oe œ,OE Œ,aa å,AA Å,i ı,dh ð,th þ,dj đ,LaTeX LaTeX,TeX TeX,' +
    'alpha α,beta β,gamma γ,delta δ,epsilon ε,varepsilon ε,zeta ζ,eta η,theta θ,iota ι,kappa κ,' +
    'lambda λ,mu μ,nu ν,xi ξ,pi π,rho ρ,sigma σ,tau τ,upsilon υ,phi φ,varphi φ,chi χ,psi ψ,' +
    'omega ω,Gamma Γ,Delta Δ,Theta Θ,Lambda Λ,Pi Π,Sigma Σ,Phi Φ,Psi Ψ,Omega Ω,' +
    "endash –,emdash —,quoteleft ‘,quoteright ’,quotesingle ',quotedblleft “,quotedblright ”," +
    'copyright ©,registered ®,trademark ™,degree °,less <,greater >,le ≤,leq ≤,ge ≥,geq ≥,pm ±,' +
    'times ×,sim ~,asciitilde ~,approx ≈,dots …,ldots …,ellipsis …,slash /,bar |,underscore _'
  )
    .split(',')
    .map((pair) => pair.split(' ') as [string, string]),
);

const ACCENTED = /\\([`'^~=."]|[urHvck](?![a-zA-Z])) *(?:\{\\?([a-zA-Z])\}|\\([ij]) ?|([a-zA-Z]))/g;
/** A formula of one symbol or index is part of a word, as in `$\beta$-cell` and `CO$_2$`. */
const SMALL_FORMULA = /\$(?:(\\[a-zA-Z]+)|_\{?(\w+)\}?)\$/g;

export function plainTextOf(latex: string): string {
  return latex
    .replace(SMALL_FORMULA, '{$1$2}')
    .replace(ACCENTED, (_, accent: string, ...letters: unknown[]) =>
      `${letters.slice(0, 3).join('')}${ACCENTS[accent]}`.normalize(),
    )
    .replace(/\\([a-zA-Z]+) ?|\\(.)|[{}]|~/gs, (all, command?: string, escaped?: string) => {
      // Outside formulas, most of them have a name such as `textless`.
      if (command) return SYMBOLS.get(command.replace(/^text/, '')) ?? '';
      return escaped === '-' ? '' : (escaped?.replace('\\', ' ') ?? (all === '~' ? ' ' : ''));
    })
    .replace(/\s+/g, ' ');
}
