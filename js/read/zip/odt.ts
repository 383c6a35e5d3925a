// OpenDocument 1.3, part 3, sections 5 to 8.
import { Block } from '../block.js';
import { DocumentBuilder } from '../builder.js';
import type { FileDocument } from '../types.js';
import type { Archive } from './archive.js';
import { NestedParagraphs } from './paragraphs.js';
import { roleOf, roleOfName, type Style } from './styles.js';
import { visitContent, visitMetadata, type Tag } from './xml.js';

/** Deleted text, comments, note marks, ruby glosses, and what pictures and formulas hold. */
const IGNORED = new Set([
  ...['tracked-changes', 'annotation', 'note-citation', 'ruby-text', 'number'],
  ...['desc', 'binary-data', 'object', 'script'],
]);
const SPACES = new Set(['s', 'tab', 'line-break']);

function addStyle(styles: Map<string, Style>, tag: Tag): void {
  const name = tag.attribute('name');
  if (name) styles.set(name, { ...roleOfName(name), parent: tag.attribute('parent-style-name') });
}

function checkNotEncrypted(archive: Archive): void {
  visitMetadata(archive, 'META-INF/manifest.xml', {
    open({ name }) {
      if (name !== 'encryption-data') return;
      throw archive.job.error(
        'unsupported-format',
        'is a password-protected OpenDocument file. Save it without a password, or as PDF.',
      );
    },
  });
}

/** The body, then footnotes and endnotes. */
export async function readOdt(archive: Archive): Promise<FileDocument> {
  checkNotEncrypted(archive);
  const styles = new Map<string, Style>();
  visitMetadata(archive, 'styles.xml', {
    open: (tag) => tag.name === 'style' && addStyle(styles, tag),
  });

  const builder = new DocumentBuilder(archive.job);
  const noteBlocks: Block[] = [];
  const body = new NestedParagraphs(builder);
  const notes = new NestedParagraphs({ add: (block) => void noteBlocks.push(block) });
  /** For each open element: where its paragraphs go, and what becomes of its text. */
  const root = { paragraphs: body, shown: false, masked: false };
  const scopes = [root];
  const scope = () => scopes.at(-1) ?? root;

  await visitContent(archive, 'content.xml', {
    ignored: IGNORED,
    open(tag) {
      const inner = { ...scope() };
      scopes.push(inner);
      if (tag.name === 'p' || tag.name === 'h') {
        const { level, masked } = roleOf(styles, tag.attribute('style-name'));
        const outline = parseInt(tag.attribute('outline-level') ?? '1');
        const isSection = tag.name === 'h' && level !== 0;
        inner.paragraphs.open(new Block(isSection ? Math.max(1, outline || 1) : level, masked));
        inner.shown = true;
      } else if (tag.name === 'span') {
        inner.masked ||= roleOf(styles, tag.attribute('style-name')).masked === true;
      } else if (tag.name === 'note') {
        Object.assign(inner, { paragraphs: notes, shown: false });
      } else if (tag.name === 'frame') {
        // A frame's own text is the title of a picture; only paragraphs in it are on the page.
        inner.shown = false;
      } else if (tag.name === 'style') {
        addStyle(styles, tag);
      } else if (SPACES.has(tag.name)) {
        inner.paragraphs.current?.write(' ');
      }
    },
    text(text) {
      const { paragraphs, shown, masked } = scope();
      if (shown) paragraphs.current?.write(text, masked);
    },
    close(name) {
      const closed = scopes.pop();
      if (name === 'p' || name === 'h') closed?.paragraphs.close();
    },
  });
  for (const block of noteBlocks) builder.add(block);
  return builder.finish('odt');
}
