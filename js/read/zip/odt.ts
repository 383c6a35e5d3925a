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

/** Fills `styles` from the tags that it is given. */
function styleReader(styles: Map<string, Style>): (tag: Tag) => void {
  let style: Style = {};
  return (tag) => {
    if (tag.name === 'style') {
      const name = tag.attribute('name') ?? '';
      styles.set(
        name,
        (style = { ...roleOfName(name), parent: tag.attribute('parent-style-name') }),
      );
    } else if (tag.name === 'text-properties') {
      const [position, display] = [tag.attribute('text-position'), tag.attribute('display')];
      if (position) style.superscript = position.startsWith('super') || parseFloat(position) > 0;
      if (display) style.hidden = display === 'none';
    } else if (tag.name.endsWith('-style')) {
      // Those of lists and numbers have text properties too.
      style = {};
    }
  };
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
  const addStyle = styleReader(styles);
  visitMetadata(archive, 'styles.xml', { open: addStyle });

  const builder = new DocumentBuilder(archive.job);
  const noteBlocks: Block[] = [];
  const body = new NestedParagraphs(builder);
  const notes = new NestedParagraphs({ add: (block) => void noteBlocks.push(block) });
  /** For each open element: where its paragraphs go, and what becomes of its text. */
  const root = { paragraphs: body, shown: false, masked: false, hidden: false };
  const scopes = [root];
  const scope = () => scopes.at(-1) ?? root;

  await visitContent(archive, 'content.xml', {
    ignored: IGNORED,
    open(tag) {
      addStyle(tag);
      const inner = { ...scope() };
      scopes.push(inner);
      if (tag.name === 'p' || tag.name === 'h') {
        const role = roleOf(styles, tag.attribute('style-name'));
        const outline = parseInt(tag.attribute('outline-level') ?? '1');
        const isSection = tag.name === 'h' && role.level !== 0;
        if (isSection) role.level = Math.max(1, outline || 1);
        inner.paragraphs.open(new Block(), role);
        Object.assign(inner, { shown: true, masked: false, hidden: inner.hidden || role.hidden });
      } else if (tag.name === 'span') {
        const { masked, superscript, hidden } = roleOf(styles, tag.attribute('style-name'));
        inner.masked ||= !!(masked || superscript);
        inner.hidden = hidden ?? inner.hidden;
      } else if (tag.name === 'section') {
        inner.hidden ||= tag.attribute('display') === 'none';
      } else if (tag.name === 'placeholder') {
        inner.masked = true;
      } else if (tag.name === 'note') {
        Object.assign(inner, { paragraphs: notes, shown: false });
      } else if (tag.name === 'frame') {
        // A frame's own text is the title of a picture; only paragraphs in it are on the page.
        inner.shown = false;
      } else if (SPACES.has(tag.name)) {
        inner.paragraphs.current?.write(' ');
      }
    },
    text(text) {
      const { paragraphs, shown, masked, hidden } = scope();
      if (shown && !hidden) paragraphs.current?.write(text, masked);
    },
    close(name) {
      const closed = scopes.pop();
      if (name === 'p' || name === 'h') closed?.paragraphs.close();
    },
  });
  for (const block of noteBlocks) builder.add(block);
  return builder.finish('odt');
}
