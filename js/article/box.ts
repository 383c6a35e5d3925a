// Measures how much of each element is prose, and how much is links.

export type Attributes = Record<string, string | undefined>;

/** An element that shows, whether parsed from a file or copied from the DOM. */
export interface PageElement {
  name: string;
  attributes: Attributes;
  children: (PageElement | string)[];
}

/** Amounts are in letters. */
export interface Box {
  element: PageElement;
  parent?: Box;
  children: Box[];
  /** It is a block, or holds one. */
  isBlock: boolean;
  text: number;
  /** In paragraphs that are long enough to be a sentence, and are not mostly links. */
  prose: number;
  /** In links outside prose. */
  links: number;
  /** In what was left out of the other amounts. */
  leftOut: number;
  /** A `p` of prose is among its children. */
  hasParagraphs: boolean;
  /** For an inline box, the paragraph that it is part of. */
  paragraph?: Paragraph;
}

interface Paragraph {
  text: number;
  links: number;
  isProse?: boolean;
}

export const BLOCKS = new Set(
  `address article aside blockquote body caption center dd details div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main nav ol p pre section summary
  table td th tr ul`.split(/\s+/),
);

const SHORTEST_PROSE = 50;
/** Less prose than this is a notice or a caption. */
export const SHORTEST_ARTICLE = 140;

/** One character of Chinese, Japanese or Korean says as much as about three letters. */
const isDense = (code: number) =>
  (code >= 0x3040 && code <= 0x9fff) || (code >= 0xac00 && code <= 0xd7af);

function lettersIn(text: string): number {
  let letters = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isSpace = code < 0x80 ? code <= 0x20 : /\s/.test(text.charAt(at));
    if (!isSpace) letters += isDense(code) ? 3 : 1;
  }
  return letters;
}

export const isHeading = ({ name }: PageElement) => /^h[1-6]$/.test(name);

export const isLink = ({ name, attributes }: PageElement) =>
  name === 'a' && attributes.href !== undefined;

export const textOf = (node: PageElement | string): string =>
  typeof node === 'string' ? node : node.name === 'br' ? ' ' : node.children.map(textOf).join('');

export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** `leftOut` gives the letters of each element that does not count. */
export function measure(
  element: PageElement,
  leftOut?: ReadonlyMap<PageElement, number>,
  parent?: Box,
  inLink = false,
): Box {
  const isBlock = BLOCKS.has(element.name);
  const box: Box = {
    element,
    parent,
    children: [],
    isBlock,
    text: 0,
    prose: 0,
    links: 0,
    leftOut: 0,
    hasParagraphs: false,
  };
  const isLinked = inLink || isLink(element);
  let paragraph: Paragraph = { text: 0, links: 0 };
  function endParagraph(): void {
    const { text, links } = paragraph;
    paragraph.isProse =
      box.isBlock && text >= SHORTEST_PROSE && links < text * 0.6 && !isHeading(element);
    box.text += text;
    if (paragraph.isProse) box.prose += text;
    else box.links += links;
    paragraph = { text: 0, links: 0 };
  }
  for (const node of element.children) {
    if (typeof node === 'string') {
      const letters = lettersIn(node);
      paragraph.text += letters;
      if (isLinked) paragraph.links += letters;
    } else if (leftOut?.has(node)) {
      box.leftOut += leftOut.get(node) ?? 0;
    } else if (node.name !== 'title') {
      const child = measure(node, leftOut, box, isLinked);
      box.children.push(child);
      box.leftOut += child.leftOut;
      if (child.isBlock) {
        box.isBlock = true;
        endParagraph();
        box.text += child.text;
        box.prose += child.prose;
        box.links += child.links;
        box.hasParagraphs ||= node.name === 'p' && child.prose > 0;
      } else {
        child.paragraph = paragraph;
        paragraph.text += child.text;
        paragraph.links += child.links;
      }
    }
  }
  endParagraph();
  // The copy has no spare room.
  box.children = box.children.slice();
  return box;
}

/** `root` and the boxes in it, in document order, but none inside one that `stopsAt` picks. */
export function boxesIn(root: Box, stopsAt?: (box: Box) => boolean, boxes: Box[] = []): Box[] {
  boxes.push(root);
  if (!stopsAt?.(root)) for (const child of root.children) boxesIn(child, stopsAt, boxes);
  return boxes;
}

/** `box` and those around it, innermost first. */
export function pathOf(box: Box | undefined): Box[] {
  const path = [];
  for (; box; box = box.parent) path.push(box);
  return path;
}

/** The heading that the text of `box` starts with, if it starts with one. */
export function openingHeading(box: Box): Box | undefined {
  let first: Box | undefined = box;
  while (first && !isHeading(first.element)) first = first.children.find(({ text }) => text > 0);
  return first;
}

export const classesOf = ({ attributes }: PageElement): string[] =>
  attributes.class?.match(/\S+/g) ?? [];

/** Whether one template could have made both, as it does the posts of a list or a thread. */
export function areAlike(one: PageElement, other: PageElement): boolean {
  const template = (element: PageElement) => classesOf(element)[0]?.replace(/\d+/g, '');
  return one.name === other.name && (one.name === 'article' || template(one) === template(other));
}

/** Standards and mailing list archives set whole articles in `pre`. */
export function isProse(text: string): boolean {
  const words = text.match(/\p{L}+[,.]? /gu)?.length ?? 0;
  const symbols = text.match(/[{}=;<>$\\|_]/g)?.length ?? 0;
  const sentences = text.match(/\p{Ll}[.?!]\s+\p{Lu}/gu)?.length ?? 0;
  return words >= 40 && symbols < words / (sentences > words / 60 ? 5 : 20);
}
