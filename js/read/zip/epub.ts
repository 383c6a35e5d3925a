// EPUB 2 and 3: the container names a package, whose spine lists the chapters in reading order.
import { DocumentBuilder } from '../builder.js';
import { BlockWriter } from '../html/blocks.js';
import { parseHtml } from '../html/parser.js';
import type { FileDocument } from '../types.js';
import { resolvePart, type Archive } from './archive.js';
import { visitMetadata } from './xml.js';

/** The values of one attribute on all elements of one name. */
function valuesIn(archive: Archive, path: string, element: string, attribute: string): string[] {
  const values: string[] = [];
  visitMetadata(archive, path, {
    open(tag) {
      const value = tag.name === element && tag.attribute(attribute);
      if (value) values.push(resolvePart('', value));
    },
  });
  return values;
}

function readPackage(archive: Archive, path: string) {
  const pages = new Map<string | undefined, string>();
  const spine: (string | undefined)[] = [];
  let title: string | undefined;
  let inTitle = false;
  visitMetadata(archive, path, {
    open(tag) {
      inTitle = tag.name === 'title';
      if (tag.name === 'itemref') spine.push(tag.attribute('idref'));
      const href = tag.name === 'item' && tag.attribute('href');
      const isPage = href && !tag.attribute('media-type')?.startsWith('image/');
      if (isPage && !/\bnav\b/.test(tag.attribute('properties') ?? '')) {
        pages.set(tag.attribute('id'), resolvePart(path, href));
      }
    },
    text(text) {
      if (inTitle) title ??= text;
    },
    close: () => void (inTitle = false),
  });
  return { title, chapters: spine.flatMap((id) => pages.get(id) ?? []) };
}

export async function readEpub(archive: Archive): Promise<FileDocument> {
  const { job } = archive;
  const [root] = valuesIn(archive, 'META-INF/container.xml', 'rootfile', 'full-path');
  if (!root || !archive.has(root)) throw job.damaged('its list of chapters is missing');
  const { title, chapters } = readPackage(archive, root);
  // Free books encrypt fonts too, so only an encrypted chapter means copy protection.
  const encrypted = new Set(valuesIn(archive, 'META-INF/encryption.xml', 'CipherReference', 'URI'));
  if (chapters.some((chapter) => encrypted.has(chapter))) {
    throw job.error(
      'unsupported-format',
      'is copy-protected (DRM). Use a copy without protection.',
    );
  }

  const builder = new DocumentBuilder(job);
  const writer = new BlockWriter(builder, title);
  let done = 0;
  for (const chapter of archive.texts(chapters)) {
    await job.advance(done++, chapters.length);
    await parseHtml(chapter, writer, () => job.pause());
    writer.endBlock();
  }
  return builder.finish('epub');
}
