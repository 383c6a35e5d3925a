import { LONGEST_TITLE } from '../read/title.js';
import { textOf, wordsOf, type PageElement } from './box.js';

/** What a page says of itself, outside its text. */
export interface Metadata {
  title?: string;
  /** The `content` of each `meta` element, by its property or name. */
  meta: Map<string, string>;
}

export interface Headline {
  text: string;
  /** The heading that has it, if one does. */
  element?: PageElement;
}

/** Between a page's own title and its section or site. */
const SEPARATOR = / (?:[-–—|·•»/]|::) /;

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
const isShort = (text: string) => text.length > 0 && text.length <= LONGEST_TITLE;

/** An `h1` may be the site's logo and a `title` holds the site's name, so each checks the other. */
export function headlineOf(
  { title, meta }: Metadata,
  elements: PageElement[],
): Headline | undefined {
  const site = meta.get('og:site_name');
  const parts = tidy(meta.get('og:title') || title || '')
    .split(SEPARATOR)
    .filter(isShort);
  const [own] = parts.filter((part) => part !== site).sort((a, b) => b.length - a.length);
  const headings = elements
    .map((element) => ({ element, text: tidy(textOf(element)).replace(/ ?[¶#]$/, '') }))
    .filter(({ text }) => isShort(text));
  const tops = headings.filter(({ element }) => element.name === 'h1');
  const ownWords = new Set(wordsOf(own ?? ''));
  const agrees = ({ text }: Headline) =>
    [...new Set(wordsOf(text))].filter((word) => ownWords.has(word)).length > ownWords.size / 2;
  // Editors leave titles such as "Document" and "index".
  const isVague = ownWords.size < 3 && parts.length < 2;
  // A site's name is a few words. Beside a longer part, the first one is the logo.
  const leading = tops.find(({ text }) => text === parts[0] && text !== site);
  if (leading && ownWords.size <= 4) return leading;
  const top = tops.find(agrees) ?? (isVague ? tops[0] : undefined);
  if (top || !own) return top;
  return headings.find(({ text }) => text === own) ?? { text: own };
}
