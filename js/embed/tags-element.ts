import { ListElement } from './list-element.js';
import { create, link, list, tagLink } from './markup.js';
import { pathKey, siteFile } from './site-file.js';

/** `<keylight-tags src="/keylight.json">` shows a page's tags and related pages from that file. */
export class TagsElement extends ListElement {
  static observedAttributes = ['src', 'page', 'show', 'top', 'link', 'label'];

  protected async start(signal: AbortSignal): Promise<void> {
    const attribute = (name: string, fallback = '') => this.getAttribute(name) || fallback;
    const file = await siteFile(attribute('src', '/keylight.json'));
    if (signal.aborted) return;

    const here = pathKey(attribute('page', location.href));
    const page = file.pages.find(({ url }) => pathKey(url) === here);

    const shown = attribute('show', 'tags related').split(/[\s,]+/);
    const take = <T>(name: string, entries: T[] = []) =>
      shown.includes(name) ? entries.slice(0, Number(attribute('top')) || Infinity) : [];
    const template = attribute('link');
    const slugs = new Map(file.tags.map(({ text, slug }) => [text, slug]));
    const tags = take('tags', page?.tags).map((text) =>
      template ? tagLink(template, text, slugs.get(text) ?? text) : create('span', 'phrase', text),
    );
    const related = take('related', page?.related).map(({ url, title }) =>
      link('link', title || url, url),
    );
    const lists = [
      list('list', attribute('label', 'Tags'), tags),
      list('related', (tags.length ? '' : attribute('label')) || 'Related pages', related),
    ];
    this.show(...lists.filter((element) => element.hasChildNodes()));
    this.emit('keylight-results', { page });
  }
}
