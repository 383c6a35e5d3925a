// What a built page says about itself.
import { Parser } from 'htmlparser2';

export interface Link {
  text: string;
  href: string;
}

export interface TagLink extends Link {
  /** It stands in an `article`, so it is no part of a cloud that every page shows. */
  isInArticle: boolean;
}

export interface Head {
  /** From `og:title` and `<title>`. */
  titles: string[];
  /** The text of each `h1`. */
  headings: string[];
  siteName?: string;
  description?: string;
  /** From `article:tag`. */
  tags: string[];
  /** The links with `rel="tag"`. */
  tagLinks: TagLink[];
  /** The `keywords` element, which many sites fill with the same words on every page. */
  keywords: string[];
  /** The other links, but for those in menus, sidebars and footers. */
  links: Link[];
  /** A redirect, or a page that asks not to be indexed. */
  isUnlisted: boolean;
}

const GATHERED = new Set(['title', 'h1', 'a']);

/** Generators write UTF-8. Text that is in another encoding is not taken. */
const isLegible = (text: string) => text !== '' && !text.includes('\uFFFD');
const tidied = (text: string) => text.replace(/\s+/g, ' ').trim();

function takeMeta(head: Head, attributes: Record<string, string>): void {
  const kind = (attributes.property ?? attributes.name ?? attributes['http-equiv'])?.toLowerCase();
  const content = tidied(attributes.content ?? '');
  if (!isLegible(content)) return;
  if (kind === 'article:tag') head.tags.push(content);
  if (kind === 'keywords') head.keywords = content.split(',').map(tidied).filter(isLegible);
  if (kind === 'description') head.description = content;
  if (kind === 'og:title') head.titles.unshift(content);
  if (kind === 'og:site_name') head.siteName = content;
  head.isUnlisted ||= kind === 'robots' && /noindex|none/i.test(content);
  head.isUnlisted ||= kind === 'refresh' && /^0\s*;\s*url/i.test(content);
}

export function parseHead(bytes: Uint8Array): Head {
  const head: Head = {
    ...{ titles: [], headings: [], tags: [], tagLinks: [], keywords: [], links: [] },
    isUnlisted: false,
  };
  const depths = new Map<string, number>();
  const isIn = (...names: string[]) => names.some((name) => depths.get(name));
  const gathering: { text: string; attributes: Record<string, string> }[] = [];

  function take(name: string, text: string, { rel = '', href = '' }: Record<string, string>) {
    if (name === 'title' && !isIn('svg')) head.titles.push(text);
    if (name === 'h1') head.headings.push(text.replace(/\s*[¶#§]$/, ''));
    if (name !== 'a') return;
    if (/(?:^|\s)tag(?:\s|$)/i.test(rel)) {
      const isInArticle = isIn('article') && !isIn('aside', 'nav');
      head.tagLinks.push({ text: text.replace(/^#\s*/, ''), href, isInArticle });
    } else if (!isIn('nav', 'aside', 'footer')) {
      head.links.push({ text, href });
    }
  }

  const parser = new Parser({
    onopentag(name, attributes) {
      depths.set(name, (depths.get(name) ?? 0) + 1);
      if (name === 'meta') takeMeta(head, attributes);
      if (name === 'br') gathering.forEach((open) => (open.text += ' '));
      if (GATHERED.has(name)) gathering.push({ text: '', attributes });
    },
    ontext(text) {
      // Unclosed links nest without end, and only the innermost few can be meant.
      for (const open of gathering.slice(-3)) open.text += text;
    },
    onclosetag(name) {
      depths.set(name, (depths.get(name) ?? 1) - 1);
      const closed = GATHERED.has(name) ? gathering.pop() : undefined;
      const text = tidied(closed?.text ?? '');
      if (closed && isLegible(text)) take(name, text, closed.attributes);
    },
  });
  parser.end(new TextDecoder().decode(bytes));
  return head;
}
