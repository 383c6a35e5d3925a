// WordprocessingML, ECMA-376 part 1, section 17.
import { Block } from '../block.js';
import { DocumentBuilder } from '../builder.js';
import type { FileDocument } from '../types.js';
import { resolvePart, type Archive } from './archive.js';
import { NestedParagraphs } from './paragraphs.js';
import { roleOf, roleOfName, type Style } from './styles.js';
import { visitContent, visitMetadata, type Tag, type XmlVisitor } from './xml.js';

/** Deleted text, second copies, formatting from before a tracked change, formulas, ruby glosses. */
const IGNORED = new Set(['del', 'moveFrom', 'Fallback', 'pPrChange', 'rPrChange', 'oMath', 'rt']);

/** Elements of a run that stand for a character. */
const CHARACTERS = new Map([
  ...['tab', 'ptab', 'br', 'cr'].map((name) => [name, ' '] as const),
  ['noBreakHyphen', '-'],
]);

/** The parts that `part` refers to, by the last word of the relation's type. */
function relationsOf(archive: Archive, part: string): Map<string, string> {
  const relations = new Map<string, string>();
  const folderEnd = part.lastIndexOf('/') + 1;
  visitMetadata(archive, `${part.slice(0, folderEnd)}_rels/${part.slice(folderEnd)}.rels`, {
    open(tag) {
      const [type, target] = [tag.attribute('Type'), tag.attribute('Target')];
      if (!type || !target) return;
      relations.set(type.slice(type.lastIndexOf('/') + 1), resolvePart(part, target));
    },
  });
  return relations;
}

export function mainPartOf(archive: Archive): string | undefined {
  const usual = 'word/document.xml';
  return relationsOf(archive, '').get('officeDocument') ?? (archive.has(usual) ? usual : undefined);
}

/** Outline levels count from 0, and 9 means body text. */
function outlineLevel(tag: Tag): number | undefined {
  const value = tag.attribute('val') ?? '';
  return /^[0-8]$/.test(value) ? Number(value) + 1 : undefined;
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
      if (tag.name === 'name') Object.assign(style, roleOfName(tag.attribute('val')));
    },
  });
  return styles;
}

function bodyVisitor(builder: DocumentBuilder, styles: Map<string, Style>): XmlVisitor {
  const paragraphs = new NestedParagraphs(builder);
  let run = { masked: false, hidden: false };
  let inText = false;
  return {
    ignored: IGNORED,
    open(tag) {
      if (tag.name === 'p') return paragraphs.open(new Block());
      const block = paragraphs.current;
      if (!block) return;
      switch (tag.name) {
        case 't':
          inText = true;
          break;
        case 'r':
          run = { masked: false, hidden: false };
          break;
        case 'pStyle': {
          const { level, masked = false } = roleOf(styles, tag.attribute('val'));
          Object.assign(block, { level, masked });
          break;
        }
        case 'outlineLvl':
          block.level ??= outlineLevel(tag);
          break;
        case 'rStyle':
          run.masked ||= roleOf(styles, tag.attribute('val')).masked === true;
          break;
        case 'vertAlign':
          run.masked ||= tag.attribute('val') === 'superscript';
          break;
        case 'vanish':
          run.hidden = !['0', 'false', 'off'].includes(tag.attribute('val') ?? '');
          break;
        default: {
          const character = CHARACTERS.get(tag.name);
          if (character) block.write(character);
        }
      }
    },
    text(text) {
      if (inText && !run.hidden) paragraphs.current?.write(text, run.masked);
    },
    close(name) {
      inText = false;
      if (name === 'p') paragraphs.close();
    },
  };
}

/** The body, then footnotes and endnotes. Comments, headers and footers are parts left unread. */
export async function readDocx(archive: Archive, main: string): Promise<FileDocument> {
  const relations = relationsOf(archive, main);
  const builder = new DocumentBuilder(archive.job);
  const visitor = bodyVisitor(builder, stylesOf(archive, relations.get('styles')));
  await visitContent(archive, main, visitor);
  for (const notes of [relations.get('footnotes'), relations.get('endnotes')]) {
    if (notes && archive.has(notes)) await visitContent(archive, notes, visitor, false);
  }
  return builder.finish('docx');
}
