import { ListElement } from './list-element.js';
import { button, create, link, list, tagLink } from './markup.js';
import { pathKey, siteFile, type SiteFile, type SitePage } from './site-file.js';

/** Nothing, if there are no pages. */
function pageList(part: string, heading: string, pages: SitePage['related']): HTMLElement[] {
  const links = pages.map(({ url, title }) => link('link', title || url, url));
  return links.length > 0 ? [create('h2', 'heading', heading), list(part, heading, links)] : [];
}

/** `<keylight-tags src="/keylight.json">` shows a page's tags and related pages from that file. */
export class TagsElement extends ListElement {
  static observedAttributes = ['src', 'page', 'show', 'top', 'link', 'label', 'heading'];

  protected async start(signal: AbortSignal): Promise<void> {
    const attribute = (name: string, fallback = '') => this.getAttribute(name) || fallback;
    const file = await siteFile(attribute('src', '/keylight.json'));
    if (signal.aborted) return;

    const here = pathKey(attribute('page', location.href));
    const page = file.pages.find(({ url }) => pathKey(url) === here);

    const shown = attribute('show', 'tags related').split(/[\s,]+/);
    const take = <T>(name: string, entries: T[] = []) =>
      shown.includes(name) ? entries.slice(0, Number(attribute('top')) || Infinity) : [];
    const unfolded = create('div', '');
    const tags = take('tags', page?.tags).map((text) => this.#tag(text, file, page, unfolded));
    const heading = attribute(
      'heading',
      (tags.length ? '' : attribute('label')) || 'Related pages',
    );
    this.show(
      ...(tags.length > 0 ? [list('list', attribute('label', 'Tags'), tags), unfolded] : []),
      ...pageList('related', heading, take('related', page?.related)),
    );
    this.emit('keylight-results', { page });
  }

  /** A link to the tag's page. Without one, a button that lists its other pages in `unfolded`. */
  #tag(
    text: string,
    file: SiteFile,
    page: SitePage | undefined,
    unfolded: HTMLElement,
  ): HTMLElement {
    const { slug = text, url, urls = [] } = file.tags.find((tag) => tag.text === text) ?? {};
    const template = this.getAttribute('link');
    if (template) return tagLink(template, text, slug);
    if (url) return link('phrase', text, url);
    const others = new Set(urls.filter((other) => other !== page?.url));
    if (others.size === 0) return create('span', 'phrase', text);
    const entry = button('phrase', text, () => {
      const opens = !entry.part.contains('chosen');
      for (const each of this.shadowRoot?.querySelectorAll('button') ?? []) {
        each.setAttribute(
          'aria-expanded',
          String(each.part.toggle('chosen', opens && each === entry)),
        );
      }
      const pages = opens ? file.pages.filter((other) => others.has(other.url)) : [];
      unfolded.replaceChildren(...pageList('tagged', text, pages));
    });
    entry.setAttribute('aria-expanded', 'false');
    return entry;
  }
}
