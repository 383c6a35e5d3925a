// Tells the pages whose text could not be read from those that have none.
import { RECOGNISE } from '../formats.js';
import type { Job } from '../job.js';
import type { DrawnPage } from './drawn.js';
import { UNMAPPED } from './glyphs.js';
import type { Line } from './lines.js';

export type Obstacle = 'picture' | 'fonts' | 'damage';

/** The share of a page that a scan covers at least. */
const SCAN = 0.25;
/** The curves in a line or two of letters that were turned into outlines. */
const OUTLINES = 500;
/** Characters that libraries and courts stamp in the margins of a scan. */
const LONGEST_STAMP = 400;

const isGarbled = (text: string) => text.replace(UNMAPPED, '').length < 0.6 * text.length;
const isInMargin = ({ depth, isFurniture }: Line) => isFurniture || depth < 0.07 || depth > 0.9;

export function obstacleOn(page: DrawnPage, lines: Line[]): Obstacle | undefined {
  const text = lines.map((line) => line.text).join('');
  if (page.isDamaged) return 'damage';
  if (isGarbled(text.replaceAll(' ', ''))) return 'fonts';
  const isDrawn = page.pictureArea > SCAN * page.width * page.height || page.curves > OUTLINES;
  return isDrawn && text.length < LONGEST_STAMP && lines.every(isInMargin) ? 'picture' : undefined;
}

/** Fails if no page could be read. Masks the gibberish on pages whose fonts map to no letters. */
export function checkTextLayer(pages: Line[][], obstacles: (Obstacle | undefined)[], job: Job) {
  const isLost = (index: number) => obstacles[index] === 'picture' || obstacles[index] === 'fonts';
  for (const line of pages.filter((_, index) => obstacles[index] === 'fonts').flat())
    line.isFurniture ||= isGarbled(line.text.replaceAll(' ', ''));
  if (pages.some((lines, index) => lines.length > 0 && !isLost(index))) return;
  if (obstacles.includes('damage')) throw job.damaged('none of its pages can be read');
  const fault = obstacles.includes('fonts')
    ? 'has fonts that do not say which letters they show'
    : 'has no text layer: it is a scan, or blank';
  throw job.error('no-text-layer', `${fault}. ${RECOGNISE}`);
}
