// What a built page says about itself.
import { Parser } from 'htmlparser2';

export interface Head {
  /** From `article:tag` and links with `rel="tag"`. */
  tags: string[];
  /** The `keywords` element, which many sites fill with the same words on every page. */
  keywords: string[];
  /** The parts of its title, and `og:site_name`. One that most pages have names the site. */
  names: string[];
  /** A redirect, or a page that asks not to be indexed. */
  isUnlisted: boolean;
}

const legible = (tags: string[]) =>
  [...new Set(tags.map((tag) => tag.trim()))].filter((tag) => tag && !tag.includes('\uFFFD'));

/** Generators write UTF-8. A tag that is in another encoding is not taken. */
export function headOf(bytes: Uint8Array): Head {
  const head: Head = { tags: [], keywords: [], names: [], isUnlisted: false };
  let title: string | undefined;
  let open: { name: string; text: string } | undefined;
  const parser = new Parser({
    onopentag(name, { content = '', rel = '', ...attributes }) {
      if (name === 'title' || (name === 'a' && /\btag\b/.test(rel))) open = { name, text: '' };
      if (name !== 'meta') return;
      const kind = (
        attributes.property ??
        attributes.name ??
        attributes['http-equiv']
      )?.toLowerCase();
      if (kind === 'article:tag') head.tags.push(content);
      if (kind === 'keywords') head.keywords = content.split(',');
      if (kind === 'og:site_name') head.names.push(content.trim());
      head.isUnlisted ||= kind === 'robots' && /noindex/i.test(content);
      head.isUnlisted ||= kind === 'refresh' && /^\s*0\s*;\s*url/i.test(content);
    },
    ontext(text) {
      if (open) open.text += text;
    },
    onclosetag(name) {
      if (name !== open?.name) return;
      const text = open.text.replace(/\s+/g, ' ').trim();
      if (name === 'a') head.tags.push(text.replace(/^#/, ''));
      else title ??= text;
      open = undefined;
    },
  });
  parser.end(new TextDecoder().decode(bytes));
  head.names.push(...(title?.split(/ (?:[-–—|·•»/]|::) /) ?? []));
  return { ...head, tags: legible(head.tags), keywords: legible(head.keywords) };
}
