// Tells a built page's own title from the name of its site.
import { decodeHTMLStrict } from 'entities/decode';
import { reopened } from '../../../titled.js';
import { widespread, type BuiltPage } from './page.js';

const SEPARATOR = /( (?:[-–—|·•»«/~]|::) )/;

/** What most pages have in their titles or as a heading. */
export function siteNames(pages: BuiltPage[]): string[] {
  const namesOf = ({ head }: BuiltPage) => [
    ...head.titles.flatMap((title) => title.split(SEPARATOR).filter((_, at) => at % 2 === 0)),
    ...head.headings,
  ];
  const declared = pages.flatMap(({ head }) => head.siteName ?? []);
  return [...new Set([...widespread(pages.map(namesOf)), ...declared])];
}

/** A separator may also be part of the page's own title, so only the ends are taken off. */
function withoutNames(title: string, names: string[]): string {
  const isName = (part = '') => names.some((name) => name.split(SEPARATOR).includes(part));
  const parts = title.split(SEPARATOR);
  while (parts.length > 0 && isName(parts.at(-1))) parts.splice(-2);
  while (parts.length > 0 && isName(parts[0])) parts.splice(0, 2);
  return parts.join('');
}

export function withOwnTitle(page: BuiltPage, names: string[]): Partial<BuiltPage> {
  // Templates often escape a title twice.
  const own = (titles: string[]) =>
    titles.map((title) => withoutNames(decodeHTMLStrict(title), names)).filter(Boolean);
  const [titles, headings] = [own(page.head.titles), own(page.head.headings)];
  const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
  const isTitle = (heading: string) =>
    titles.some((title) => letters(title).includes(letters(heading)));
  const [agreed] = headings.filter(isTitle).sort((a, b) => b.length - a.length);
  const isRead = headings.includes(page.title);
  const title = agreed ?? (isRead ? page.title : (titles[0] ?? headings[0] ?? page.title));
  const taken = page.body.headings?.find(({ level, start }) => level === 0 && start === 0);
  if (!taken || page.body.text.slice(0, taken.end) === title) return { title };
  return { title, givenTitle: title, body: reopened(page.body, taken.end) };
}
