// The text of each page as the file draws it. Lengths are in points, on the page as it is shown.
import { normalizeUnicode } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { checkTextLength } from '../../limits.js';
import type { Job } from '../job.js';
import type { OpenedPdf } from './engine.js';
import type { PageFindings } from './probe.js';
import { runWith, type Glyph, type Run } from './run.js';
import { MIDDLE } from './vertical.js';

export interface DrawnPage extends PageFindings {
  runs: Run[];
  width: number;
  height: number;
}

/** Our build of pdf.js adds `glyphs` and `kind`. */
type Item = (TextItem & { glyphs?: Glyph[] }) | { type: string; tag?: string; kind?: string };
type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];

/** US Letter, for a page that is too damaged to state its size. */
const USUAL_SIZE = { width: 612, height: 792 };
/** pdf.js puts these in their logical order, in which they no longer match their glyphs. */
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
const SOFT_HYPHEN = '\xad';

function runOf(item: TextItem, drawn: Glyph[], view: number[], artifact: Run['artifact']): Run {
  const [a, b, c, d, e, f] = item.transform as Matrix;
  const [va, vb, vc, vd, ve, vf] = view as Matrix;
  const [x, y] = [va * e + vc * f + ve, vb * e + vd * f + vf];
  const isVertical = item.dir === 'ttb';
  const angle = Math.atan2(vb * a + vd * b, va * a + vc * b) + (isVertical ? Math.PI / 2 : 0);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const left = x * cos + y * sin;
  const unit = Math.hypot(va, vb);
  // The height across the baseline, which a slanted font's transform does not change.
  const size = (unit * Math.abs(a * d - b * c)) / (Math.hypot(a, b) || 1);
  const glyphs = RIGHT_TO_LEFT.test(item.str)
    ? [{ ...(drawn[0] as Glyph), text: item.str, right: item.width }]
    : drawn;
  for (const glyph of glyphs) {
    glyph.left = left + unit * glyph.left;
    glyph.right = left + unit * glyph.right;
    if (glyph.text === SOFT_HYPHEN) glyph.text = '-';
    else if (glyph.text > '\x7f') glyph.text = normalizeUnicode(glyph.text) as string;
  }
  const baseline = y * cos - x * sin + (isVertical ? MIDDLE * size : 0);
  return runWith({ font: item.fontName, size, baseline, angle, isVertical, artifact }, glyphs);
}

function runsOf(items: Item[], view: number[]): Run[] {
  const runs: Run[] = [];
  const artifacts: Run['artifact'][] = [];
  for (const item of items) {
    const around = artifacts.at(-1);
    if ('str' in item) {
      if (item.glyphs?.length) runs.push(runOf(item, item.glyphs, view, around));
    } else if (item.type === 'endMarkedContent') artifacts.pop();
    else if (item.tag !== 'Artifact') artifacts.push(around);
    else artifacts.push(item.kind === 'Pagination' ? 'pagination' : (around ?? 'other'));
  }
  return runs;
}

async function drawnPage({ pdf, probe }: OpenedPdf, number: number): Promise<DrawnPage> {
  probe.startPage();
  const drawn = { ...USUAL_SIZE, runs: [] as Run[] };
  try {
    const page = await pdf.getPage(number);
    const { transform, width, height } = page.getViewport({ scale: 1 });
    Object.assign(drawn, { width, height });
    const { items } = await page.getTextContent({ includeMarkedContent: true });
    drawn.runs = runsOf(items, transform);
  } catch {
    probe.fault();
  }
  probe.throwIfFailed();
  return { ...drawn, ...probe.findings };
}

export async function* drawnPages(opened: OpenedPdf, job: Job): AsyncGenerator<DrawnPage> {
  const { numPages } = opened.pdf;
  let characters = 0;
  for (let number = 1; number <= numPages; number++) {
    await job.advance(number - 1, numPages);
    const page = await drawnPage(opened, number);
    characters += page.runs.reduce((sum, { text }) => sum + text.length, 0);
    checkTextLength(characters, `${job.subject}, up to page ${number},`);
    yield page;
  }
}
