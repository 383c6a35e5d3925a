import { SaxesParser } from 'saxes';
import type { Archive } from './archive.js';

/** An element, with its and its attributes' names taken without a prefix. */
export interface Tag {
  name: string;
  attribute(name: string): string | undefined;
  /** Its `r:id`, which an element may have beside an `id`. */
  relation(): string | undefined;
}

export interface XmlVisitor {
  /** Elements that are passed over with all that they hold. */
  ignored?: ReadonlySet<string>;
  open(tag: Tag): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Characters parsed between two reports of progress. */
const STEP = 1 << 18;

// Prefixes are the writer's choice, and Strict OOXML has other namespaces for the same elements.
const localName = (name: string) => name.slice(name.indexOf(':') + 1);

function parserFor(visitor: XmlVisitor): SaxesParser {
  const parser = new SaxesParser();
  let ignoredDepth = 0;
  parser.on('opentag', ({ name: qualified, attributes }) => {
    const name = localName(qualified);
    if (ignoredDepth > 0 || visitor.ignored?.has(name)) return void ignoredDepth++;
    visitor.open({
      name,
      attribute: (wanted) =>
        Object.entries(attributes).find(([key]) => localName(key) === wanted)?.[1],
      relation: () => Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1],
    });
  });
  const onText = (text: string) => ignoredDepth === 0 && visitor.text?.(text);
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('closetag', ({ name }) => {
    if (ignoredDepth > 0) ignoredDepth--;
    else visitor.close?.(localName(name));
  });
  return parser;
}

/** Visits a part that holds the document's text. A flaw in it could lose text, so it is an error. */
export async function visitContent(
  archive: Archive,
  path: string,
  visitor: XmlVisitor,
  reportsProgress = true,
): Promise<void> {
  const { job } = archive;
  const xml = archive.text(path);
  const parser = parserFor(visitor);
  parser.on('error', (cause) => {
    throw job.damaged(`its part ${path} is not well-formed XML`, cause);
  });
  for (let at = 0; at < xml.length; at += STEP) {
    await (reportsProgress ? job.advance(at, xml.length) : job.pause());
    parser.write(xml.slice(at, at + STEP));
  }
  parser.close();
}

/** Flaws put up with in one part. Each costs an `Error`, so their number must be bounded. */
const TOLERATED_FLAWS = 1000;

/** Visits a part that describes the others, if it is there. Stray `&`s are common, and harmless. */
export function visitMetadata(
  archive: Archive,
  path: string | undefined,
  visitor: XmlVisitor,
): void {
  if (path === undefined || !archive.has(path)) return;
  const parser = parserFor(visitor);
  let flaws = 0;
  parser.on('error', (cause) => {
    if (++flaws > TOLERATED_FLAWS) throw archive.job.damaged(`its part ${path} is not XML`, cause);
  });
  parser.write(archive.text(path)).close();
}
