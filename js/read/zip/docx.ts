// WordprocessingML, ECMA-376 part 1, section 17.
import { Block, blocksOf } from '../block.js';
import { DocumentBuilder } from '../builder.js';
import type { FileDocument } from '../types.js';
import type { Archive } from './archive.js';
import { diagramBlocks } from './drawing.js';
import { NestedParagraphs } from './paragraphs.js';
import { relationsOf } from './relations.js';
import { roleOf, roleOfName, type Role, type Style } from './styles.js';
import { visitContent, visitMetadata, type Tag, type XmlVisitor } from './xml.js';

/** Deleted text, second copies, formatting from before a tracked change, formulas, ruby glosses. */
const IGNORED = new Set(['del', 'moveFrom', 'Fallback', 'pPrChange', 'rPrChange', 'oMath', 'rt']);

/** Elements of a run that stand for a character. */
const CHARACTERS = new Map([
  ...['tab', 'ptab', 'br', 'cr'].map((name) => [name, ' '] as const),
  ['noBreakHyphen', '-'],
]);

export function mainPartOf(archive: Archive): string | undefined {
  const usual = 'word/document.xml';
  return relationsOf(archive, '').get('officeDocument') ?? (archive.has(usual) ? usual : undefined);
}

/** Outline levels count from 0, and 9 means body text. */
function outlineLevel(tag: Tag): number | undefined {
  const value = tag.attribute('val') ?? '';
  return /^[0-8]$/.test(value) ? Number(value) + 1 : undefined;
}

const isOn = (tag: Tag) => !['0', 'false', 'off'].includes(tag.attribute('val') ?? '');

/** Notes a property that a style or a run may set. */
function setProperty(role: Role, tag: Tag): void {
  if (tag.name === 'vanish') role.hidden = isOn(tag);
  if (tag.name === 'vertAlign') role.superscript = tag.attribute('val') === 'superscript';
}

function stylesOf(archive: Archive, part: string | undefined): Map<string, Style> {
  const styles = new Map<string, Style>();
  let style: Style = {};
  visitMetadata(archive, part, {
    ignored: IGNORED,
    open(tag) {
      if (tag.name === 'style') styles.set(tag.attribute('styleId') ?? '', (style = {}));
      if (tag.name === 'basedOn') style.parent = tag.attribute('val');
      if (tag.name === 'outlineLvl') style.level ??= outlineLevel(tag);
      setProperty(style, tag);
      if (tag.name === 'name') Object.assign(style, roleOfName(tag.attribute('val')));
    },
  });
  return styles;
}

/** A part whose text belongs where the body refers to it. */
interface Insertion {
  kind: 'altChunk' | 'relIds';
  id?: string;
}

function bodyVisitor(
  add: (item: Block | Insertion) => void,
  styles: Map<string, Style>,
): XmlVisitor {
  /** A drop cap is a paragraph of its own, which the next one carries on. */
  let dropCap: Block | undefined;
  let carried = '';
  const waiting: Insertion[] = [];
  const paragraphs = new NestedParagraphs({
    add: (block) => (block === dropCap ? (carried = block.text) : add(block)),
  });
  /** For each open content control, whether it shows its prompt. */
  const controls: boolean[] = [];
  let run: Role = {};
  let inText = false;
  return {
    ignored: IGNORED,
    open(tag) {
      const block = paragraphs.current;
      switch (tag.name) {
        case 'p':
          paragraphs.open(new Block().write(carried));
          carried = '';
          return;
        case 'altChunk':
          return add({ kind: tag.name, id: tag.relation() });
        case 'relIds':
          return void waiting.push({ kind: tag.name, id: tag.attribute('dm') });
        case 'sdt':
          return void controls.push(false);
        case 'showingPlcHdr':
          return void controls.splice(-1, 1, isOn(tag));
        case 'framePr':
          if ((tag.attribute('dropCap') ?? 'none') !== 'none') dropCap = block;
          return;
        case 'pStyle':
          return void Object.assign(paragraphs.role, roleOf(styles, tag.attribute('val')));
        case 'outlineLvl':
          paragraphs.role.level ??= outlineLevel(tag);
          return;
        case 'r':
          run = {};
          return;
        case 'rStyle':
          run = roleOf(styles, tag.attribute('val'));
          return;
        case 't':
          inText = true;
          return;
        default:
          setProperty(run, tag);
          if (CHARACTERS.has(tag.name)) block?.write(CHARACTERS.get(tag.name) ?? '');
      }
    },
    text(text) {
      if (!inText || (run.hidden ?? paragraphs.role.hidden)) return;
      paragraphs.current?.write(text, run.masked || run.superscript || controls.at(-1));
    },
    close(name) {
      inText = false;
      if (name === 'sdt') controls.pop();
      if (name !== 'p') return;
      paragraphs.close();
      if (!paragraphs.current) waiting.splice(0).forEach((insertion) => add(insertion));
    },
  };
}

async function readNested(archive: Archive): Promise<FileDocument | undefined> {
  const main = mainPartOf(archive);
  return main === undefined ? undefined : readDocx(archive, main);
}

/** `undefined` if the part is missing, or in a format that Keylight does not read. */
async function insertedBlocks(archive: Archive, { kind }: Insertion, part: string) {
  if (!archive.has(part)) return undefined;
  if (kind === 'relIds') return diagramBlocks(archive, part);
  const { readAltChunk } = await archive.job.load(import('./alt-chunk.js'));
  const chunk = await readAltChunk(archive, part, readNested);
  return chunk && blocksOf(chunk);
}

/** The body, then footnotes and endnotes. Comments, headers and footers are parts left unread. */
export async function readDocx(archive: Archive, main: string): Promise<FileDocument> {
  const relations = relationsOf(archive, main);
  const styles = stylesOf(archive, relations.get('styles'));
  const builder = new DocumentBuilder(archive.job);
  const unreadParts: string[] = [];
  const notes = ['footnotes', 'endnotes'].flatMap((kind) => relations.get(kind) ?? []);
  for (const part of [main, ...notes.filter((path) => archive.has(path))]) {
    // An insertion is read after its part, so all that follows the first one waits too.
    const held: (Block | Insertion)[] = [];
    const add = (item: Block | Insertion) => {
      if (item instanceof Block && held.length === 0) builder.add(item);
      else if (!(item instanceof Block) || item.text) held.push(item);
    };
    await visitContent(archive, part, bodyVisitor(add, styles), part === main);
    const targets = part === main ? relations : relationsOf(archive, part);
    for (const item of held) {
      const target = item instanceof Block ? '' : (targets.get(item.id) ?? item.kind);
      const blocks = item instanceof Block ? [item] : await insertedBlocks(archive, item, target);
      if (!blocks) unreadParts.push(target);
      for (const block of blocks ?? []) builder.add(block);
    }
  }
  return { ...builder.finish('docx'), ...(unreadParts.length > 0 && { unreadParts }) };
}
