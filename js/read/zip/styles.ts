// Word and OpenDocument files tell a paragraph's role by its style, or by one that it is based on.

/** What a style means for the ranking. */
export interface Role {
  level?: number;
  masked?: boolean;
  /** Set like code. Writer gives such a style to all of a text file that it opens. */
  preformatted?: boolean;
  hidden?: boolean;
  superscript?: boolean;
}

export interface Style extends Role {
  parent?: string;
}

/** Ends the search in styles that are based on each other in a circle. */
const LONGEST_ANCESTRY = 16;

/** Code, tables of contents, indexes, reference lists and bylines. */
const NOISE =
  /^(?:toc|contents|index) ?\d|^table of figures|^bibliography|^author$|verbatim|^(?:html |source |inline )?code(?: ?block| char)?$|^source text/;

/** Built-in styles are stored under their English names in every language of Word and Writer. */
export function roleOfName(name = ''): Role {
  const plain = name.replaceAll('_20_', ' ').toLowerCase();
  if (plain === 'title') return { level: 0 };
  const level = /^heading ?([1-9])$/.exec(plain)?.[1];
  if (level) return { level: Number(level) };
  if (plain.includes('preformatted')) return { preformatted: true };
  return NOISE.test(plain) ? { masked: true } : {};
}

/** Each property comes from the nearest style that sets it. */
export function roleOf(styles: Map<string, Style>, id: string | undefined): Role {
  const role: Role = {};
  for (let step = 0; id !== undefined && step < LONGEST_ANCESTRY; step++) {
    const style: Style = styles.get(id) ?? roleOfName(id);
    if (role.level === undefined && !role.masked)
      [role.level, role.masked] = [style.level, style.masked];
    role.preformatted ??= style.preformatted;
    role.hidden ??= style.hidden;
    role.superscript ??= style.superscript;
    id = style.parent;
  }
  return role;
}
