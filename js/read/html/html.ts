import { measure, SHORTEST_ARTICLE, type PageElement } from '../../article/box.js';
import { headlineOf } from '../../article/headline.js';
import { findArticle } from '../../article/index.js';
import { isMarkedAsSite } from '../../article/names.js';
import { DocumentBuilder } from '../builder.js';
import type { Job } from '../job.js';
import type { FileDocument } from '../types.js';
import { BlockWriter } from './blocks.js';
import { parseAll, parseHtml, withoutElements } from './parser.js';
import { TreeBuilder, visitTree } from './tree.js';

/** A page that shows no prose until a script has run has its text in `noscript`, or hidden. */
function withText(page: PageElement, hidden: PageElement[]): PageElement {
  const hasText = (element: PageElement) =>
    measure({ ...element, name: 'div' }).prose >= SHORTEST_ARTICLE;
  const stand = hidden.filter(hasText).map((element) => ({ ...element, name: 'div' }));
  return stand.length === 0 || hasText(page)
    ? page
    : { ...page, children: [...page.children, ...stand] };
}

/** The article of a web page, or all the text of a page in which none stands out. */
export async function readHtml(html: string, job: Job): Promise<FileDocument> {
  const tree = new TreeBuilder();
  await parseAll(html, tree, (at) => job.advance(at, 2 * html.length));
  const { page, hidden, metadata } = tree;
  const article = page && findArticle(withText(page, hidden), metadata);

  const builder = new DocumentBuilder(job);
  const writer = new BlockWriter(
    builder,
    (article ? article.headline : headlineOf(metadata, []))?.text,
  );
  if (article) {
    visitTree(article.root, article.leftOut, writer);
  } else {
    const text = withoutElements(
      (name, attributes) => isMarkedAsSite({ name, attributes, children: [] }),
      writer,
    );
    await parseHtml(html, text, (at) => job.advance(html.length + at, 2 * html.length));
  }
  writer.endBlock();
  return builder.finish('html');
}
