import { Readability } from '@mozilla/readability';
import { DocumentBuilder } from '../builder.js';
import type { Job } from '../job.js';
import type { FileDocument } from '../types.js';
import { BlockWriter } from './blocks.js';
import { HeadlineFinder } from './headline.js';
import { parseHtml, without, type Attributes, type HtmlVisitor } from './parser.js';
import { TreeBuilder, visitTree } from './tree.js';

const SITE_ELEMENTS = new Set(['nav', 'footer', 'aside']);
const SITE_ROLES = /\b(?:navigation|banner|contentinfo|complementary|search|menu|menubar|dialog)\b/;

const isSiteFurniture = (name: string, { role = '' }: Attributes) =>
  SITE_ELEMENTS.has(name) || SITE_ROLES.test(role);

/** Below its default of 500 characters, Readability takes a short post's sidebar as well. */
const SHORTEST_ARTICLE = 140;

function articleOf(page: Document): Node | null | undefined {
  const options = {
    keepClasses: true,
    charThreshold: SHORTEST_ARTICLE,
    serializer: (node: Node) => node,
  };
  return new Readability(page, options).parse()?.content;
}

/** The article of a web page, or all the text of a page in which none stands out. */
export async function readHtml(html: string, job: Job): Promise<FileDocument> {
  const parse = (visitor: HtmlVisitor, pass: number) =>
    parseHtml(html, without(isSiteFurniture, visitor), (at) =>
      job.advance(pass * html.length + at, 2 * html.length),
    );
  const tree = new TreeBuilder();
  const finder = new HeadlineFinder(tree);
  await parse(finder, 0);

  const builder = new DocumentBuilder(job);
  const writer = new BlockWriter(builder, finder.headline);
  // A page with no links is a saved document. It has no site around it, and all of it counts.
  const article = /<a\s/i.test(html) && tree.page && articleOf(tree.page);
  if (article) visitTree(article, writer);
  else await parse(writer, 1);
  writer.endBlock();
  return builder.finish('html');
}
