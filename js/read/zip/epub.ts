// EPUB 2 and 3: the container names a package, whose spine lists the chapters in reading order.
import type { Span } from '../../types.js';
import { DocumentBuilder } from '../builder.js';
import { decodeText } from '../decode.js';
import { BlockWriter } from '../html/blocks.js';
import { parseHtml } from '../html/parser.js';
import { mergeSpans } from '../spans.js';
import type { FileDocument } from '../types.js';
import { resolvePart, type Archive } from './archive.js';
import { frontPages } from './book-front.js';
import { visitMetadata, type Tag } from './xml.js';

/** The parts that the elements of one part refer to, from `base`. */
function partsNamedIn(
  archive: Archive,
  path: string | undefined,
  base: string,
  referenceOf: (tag: Tag) => string | undefined,
): string[] {
  const parts: string[] = [];
  visitMetadata(archive, path, {
    open(tag) {
      const reference = referenceOf(tag);
      if (reference) parts.push(resolvePart(base, reference));
    },
  });
  return parts;
}

function readPackage(archive: Archive, path: string) {
  const pages = new Map<string | undefined, string>();
  const spine = new Set<string | undefined>();
  /** The first text of each kind of element. */
  const facts = new Map<string | undefined, string>();
  let element: string | undefined;
  let navigation: string | undefined;
  visitMetadata(archive, path, {
    open(tag) {
      element = tag.name;
      if (tag.name === 'itemref') spine.add(tag.attribute('idref'));
      const href = tag.name === 'item' && tag.attribute('href');
      if (!href || tag.attribute('media-type')?.startsWith('image/')) return;
      if (/\bnav\b/.test(tag.attribute('properties') ?? '')) navigation = resolvePart(path, href);
      else pages.set(tag.attribute('id'), resolvePart(path, href));
    },
    text(text) {
      if (!facts.has(element)) facts.set(element, text.trim());
    },
  });
  const listed = [...new Set([...spine].flatMap((id) => pages.get(id) ?? []))];
  return { title: facts.get('title'), author: facts.get('creator'), listed, navigation };
}

export async function readEpub(archive: Archive): Promise<FileDocument> {
  const { job } = archive;
  const [root] = partsNamedIn(archive, 'META-INF/container.xml', '', (tag) =>
    tag.attribute('full-path'),
  );
  if (!root || !archive.has(root)) throw job.damaged('its list of chapters is missing');
  const { title, author, listed, navigation } = readPackage(archive, root);
  const chapters = listed.filter((chapter) => archive.has(chapter));
  const unreadParts = listed.filter((chapter) => !archive.has(chapter));
  if (chapters.length === 0) throw job.damaged('all its chapters are missing');
  // Free books encrypt fonts too, so only an encrypted chapter means copy protection.
  const encrypted = new Set(
    partsNamedIn(archive, 'META-INF/encryption.xml', '', (tag) => tag.attribute('URI')),
  );
  if (chapters.some((chapter) => encrypted.has(chapter))) {
    throw job.error(
      'unsupported-format',
      'is copy-protected (DRM). Use a copy without protection.',
    );
  }
  const [body = ''] = partsNamedIn(archive, navigation, navigation ?? '', (tag) =>
    tag.attribute('type') === 'bodymatter' ? tag.attribute('href') : undefined,
  );

  const builder = new DocumentBuilder(job);
  const writer = new BlockWriter(builder, title);
  const files: Span[] = [];
  archive.unpackAhead(chapters);
  for (const chapter of chapters) {
    await job.advance(files.length, chapters.length);
    const start = builder.nextOffset;
    const html = await decodeText(archive.bytes(chapter), job, true);
    await parseHtml(html, writer, () => job.pause());
    writer.endBlock();
    files.push({ start, end: builder.nextOffset });
  }
  const book = builder.finish('epub');
  const front = frontPages(book.text, files, author, chapters.indexOf(body));
  return {
    ...book,
    skip: mergeSpans(front.concat(book.skip ?? [])),
    ...(unreadParts.length > 0 && { unreadParts }),
  };
}
