// DrawingML, ECMA-376 part 1, section 21: the text of slides and of SmartArt.
import { Block } from '../block.js';
import type { Archive } from './archive.js';
import { visitContent } from './xml.js';

/** A text box, a table or a diagram. `placeholder` is its role in a slide's layout, if it has one. */
export interface Shape {
  placeholder?: string;
  blocks: Block[];
}

const IGNORED = new Set(['Fallback', 'oMath']);

/** The shapes of a part, in its order. `relations` lead to the diagrams that it shows. */
export async function shapesOf(
  archive: Archive,
  part: string,
  relations?: Map<string | undefined, string>,
): Promise<Shape[]> {
  let shape: Shape = { blocks: [] };
  const shapes = [shape];
  const diagrams = new Map<string | undefined, Shape>();
  let [inText, masked] = [false, false];
  await visitContent(
    archive,
    part,
    {
      ignored: IGNORED,
      open(tag) {
        switch (tag.name) {
          case 'sp':
          case 'graphicFrame':
            return void shapes.push((shape = { blocks: [] }));
          case 'ph':
            shape.placeholder = tag.attribute('type') ?? 'body';
            return;
          case 'relIds':
            return void diagrams.set(relations?.get(tag.attribute('dm')), shape);
          case 'p':
            return void shape.blocks.push(new Block());
          case 'br':
            return void shape.blocks.at(-1)?.write(' ');
          case 'r':
          case 'fld':
            // A field is a slide's number or the date.
            masked = tag.name === 'fld';
            return;
          case 'rPr':
            masked ||= parseInt(tag.attribute('baseline') ?? '') > 0;
            return;
          case 't':
            inText = true;
        }
      },
      text: (text) => inText && shape.blocks.at(-1)?.write(text, masked),
      close: () => (inText = false),
    },
    false,
  );
  for (const [path, frame] of diagrams) frame.blocks = await diagramBlocks(archive, path);
  return shapes;
}

export async function diagramBlocks(archive: Archive, part: string | undefined): Promise<Block[]> {
  if (!part || !archive.has(part)) return [];
  return (await shapesOf(archive, part)).flatMap(({ blocks }) => blocks);
}
