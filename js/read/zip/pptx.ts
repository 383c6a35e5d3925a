// PresentationML, ECMA-376 part 1, section 19. A slide is a page.
import type { Span } from '../../types.js';
import { Block } from '../block.js';
import { DocumentBuilder } from '../builder.js';
import { tiled } from '../spans.js';
import type { FileDocument } from '../types.js';
import type { Archive } from './archive.js';
import { shapesOf, type Shape } from './drawing.js';
import { relationsOf } from './relations.js';
import { visitMetadata } from './xml.js';

const TITLES = new Set<string | undefined>(['title', 'ctrTitle']);
const FOOTERS = new Set<string | undefined>(['ftr', 'hdr', 'dt', 'sldNum']);
const TEXT_PARTS = /^ppt\/(?:slides\/|notesslides\/|diagrams\/data)/;
/** A text box is a footer too if at least this many slides have it, and at least half of all. */
const FEWEST_REPEATS = 3;

function slidePartsOf(archive: Archive, main: string): string[] {
  const relations = relationsOf(archive, main);
  const parts = new Set<string>();
  visitMetadata(archive, main, {
    open(tag) {
      const part = tag.name === 'sldId' && relations.get(tag.relation());
      if (part) parts.add(part);
    },
  });
  return [...parts];
}

/** The title, the other shapes, and then the speaker's notes. */
async function readSlide(archive: Archive, part: string): Promise<Shape[]> {
  const relations = relationsOf(archive, part);
  const shapes = await shapesOf(archive, part, relations);
  const notesPart = relations.get('notesSlide');
  const notes = notesPart && archive.has(notesPart) ? await shapesOf(archive, notesPart) : [];
  const isTitle = ({ placeholder }: Shape) => Number(TITLES.has(placeholder));
  return shapes
    .sort((a, b) => isTitle(b) - isTitle(a))
    .concat(notes.filter(({ placeholder }) => !FOOTERS.has(placeholder)));
}

const textOf = ({ blocks }: Shape) => blocks.map(({ text }) => text).join(' ');
/** Footers may differ in their slide's number. */
const keyOf = (shape: Shape) => textOf(shape).replace(/\d+/g, '');

function footerTest(slides: Shape[][]): (shape: Shape) => boolean {
  const counts = new Map<string, number>();
  for (const key of slides.flatMap((shapes) => [...new Set(shapes.map(keyOf))])) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const quorum = Math.max(FEWEST_REPEATS, slides.length / 2);
  return (shape) =>
    FOOTERS.has(shape.placeholder) ||
    (!shape.placeholder && shape.blocks.length <= 2 && (counts.get(keyOf(shape)) ?? 0) >= quorum);
}

export async function readPptx(archive: Archive, main: string): Promise<FileDocument> {
  const parts = slidePartsOf(archive, main);
  archive.unpackAhead(archive.paths.filter((path) => TEXT_PARTS.test(path)));
  const slides: Shape[][] = [];
  for (const part of parts) {
    await archive.job.advance(slides.length, parts.length);
    slides.push(await readSlide(archive, part));
  }

  const builder = new DocumentBuilder(archive.job);
  const isFooter = footerTest(slides);
  const starts: Pick<Span, 'start'>[] = [];
  for (const shapes of slides) {
    starts.push({ start: builder.nextOffset });
    for (const shape of shapes) {
      if (TITLES.has(shape.placeholder)) {
        builder.add(new Block(starts.length === 1 ? 0 : 1).write(textOf(shape)));
      } else {
        const masked = isFooter(shape);
        for (const block of shape.blocks) builder.add(Object.assign(block, { masked }));
      }
    }
  }
  const document = builder.finish('pptx');
  return { ...document, pages: tiled(starts, document.text.length) };
}
