import { Block } from '../block.js';
import { LONGEST_TITLE } from '../title.js';
import type { Attributes, HtmlVisitor } from './parser.js';

/** Between a page's own title and its section or site. */
const SEPARATOR = / (?:[-–—|·•»/]|::) /;

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** Gathers what a page calls itself, while it passes the events on. */
export class HeadlineFinder implements HtmlVisitor {
  readonly #open: (Block | undefined)[] = [];
  readonly #headings: Block[] = [];
  #title: Block | undefined;
  #sharedTitle: string | undefined;
  #site: string | undefined;

  constructor(private readonly next: HtmlVisitor) {}

  open(name: string, attributes: Attributes): void {
    let block = this.#open.at(-1);
    if (name === 'h1') this.#headings.push((block = new Block()));
    if (name === 'title' && !this.#title) this.#title = block = new Block();
    if (name === 'br') block?.write(' ');
    if (attributes.property === 'og:title') this.#sharedTitle ??= attributes.content;
    if (attributes.property === 'og:site_name') this.#site ??= attributes.content;
    this.#open.push(block);
    this.next.open(name, attributes);
  }

  text(text: string): void {
    this.#open.at(-1)?.write(text);
    this.next.text(text);
  }

  close(): void {
    this.#open.pop();
    this.next.close();
  }

  /** An `h1` may be the site's logo and a `title` holds the site's name, so each checks the other. */
  get headline(): string | undefined {
    const isShort = (text: string) => text.length > 0 && text.length <= LONGEST_TITLE;
    const parts = (this.#sharedTitle || this.#title?.text || '').split(SEPARATOR).filter(isShort);
    const [own] = parts.filter((part) => part !== this.#site).sort((a, b) => b.length - a.length);
    const headings = this.#headings.map(({ text }) => text.replace(/ ?[¶#]$/, '')).filter(isShort);
    const ownWords = wordsOf(own ?? '');
    const agrees = (heading: string) =>
      [...wordsOf(heading)].filter((word) => ownWords.has(word)).length > ownWords.size / 2;
    // Editors leave titles such as "Document" and "index".
    const isVague = ownWords.size < 3 && parts.length < 2;
    // A site's name is a few words. Beside a longer part, the first one is the logo.
    const leading = headings.find((heading) => heading === parts[0] && heading !== this.#site);
    if (leading && ownWords.size <= 4) return leading;
    return headings.find(agrees) ?? (isVague ? headings[0] : undefined) ?? own;
  }
}
