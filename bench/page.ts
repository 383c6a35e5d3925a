// Measures the longest main-thread task while typing and scrolling in a million characters,
// and while scrolling the pages of a long PDF.
// Run `./build.sh`, then `npx tsx bench/page.ts [FILE.txt] [FILE.pdf]`. A shorter text is repeated.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { ElementHandle, Page } from 'puppeteer-core';
import { serveFolder } from '../scripts/static-server.js';
import { column, pdf, wrap } from '../tests/support/pdf-files.js';
import { text as paper } from '../www/samples/paper.js';
import { launchChromium } from './chromium.js';

const LENGTH = 1_000_000;
const PAGES = 700;
const TARGET_MS = 50;
const SENTENCE = 'Street trees cool the air.\nThey also need water, above all in summer. ';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the clock, and on the processor. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

const settled = (page: Page) => page.waitForSelector('#results[aria-busy=false] .phrase');

async function measure(page: Page, activity: string, act: () => Promise<void>) {
  await page.tracing.start({ categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await act();
  const trace = new TextDecoder().decode(await page.tracing.stop());
  const events = (JSON.parse(trace) as { traceEvents: TraceEvent[] }).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)));
  const longest = (field: 'dur' | 'tdur') =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  return {
    activity,
    tasks: tasks.length,
    [`over ${TARGET_MS} ms`]: tasks.filter(({ dur = 0 }) => dur > TARGET_MS * 1000).length,
    'longest, ms': longest('dur'),
    'longest on the CPU, ms': longest('tdur'),
  };
}

/** By the wheel, then in jumps as when the scroll bar is dragged. */
async function scroll(page: Page): Promise<void> {
  await page.mouse.move(400, 400);
  for (let turn = 0; turn < 60; turn++) {
    await page.mouse.wheel({ deltaY: 400 });
    await pause(30);
  }
  for (const share of [0.9, 0.1, 1, 0.7, 0.3, 0.5]) {
    await page.$eval('#scroller', (box, to) => box.scrollTo(0, box.scrollHeight * to), share);
    await pause(300);
  }
}

/** Gzipped kilobytes that the page loads before it is used, apart from and in the core. */
async function firstLoad(page: Page) {
  const urls = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  const sizes = { page: 0, core: 0 };
  for (const url of new Set(urls.filter((name) => name.startsWith('http')))) {
    const body = await (await fetch(url)).text();
    sizes[body.includes('WebAssembly') ? 'core' : 'page'] += gzipSync(body).length / 1000;
  }
  return `first load: ${sizes.page.toFixed(0)} KB and the core's ${sizes.core.toFixed(0)} KB`;
}

/** Pages of two full columns, with some 5,500 characters on each. */
function longPdf(): Promise<Buffer> {
  const lines = wrap(paper.replace(/\s+/g, ' '), 58);
  const rows = (first: number) =>
    Array.from({ length: 52 }, (_, row) => lines[(first + row) % lines.length] ?? '');
  const pageAt = (page: number) =>
    [54, 316].flatMap((x, side) => column(rows(104 * page + 52 * side), { x, y: 80, size: 9 }));
  return pdf(Array.from({ length: PAGES }, (_, page) => pageAt(page)));
}

const given = (isPdf: boolean) =>
  process.argv.slice(2).find((path) => path.endsWith('.pdf') === isPdf);
const [file, pdfFile] = [given(false), given(true)];
const source = file ? await readFile(file, 'utf8') : `${paper}\n`;
const text = source.repeat(Math.ceil(LENGTH / source.length)).slice(0, LENGTH);
const folder = await mkdtemp(join(tmpdir(), 'keylight-'));
await writeFile(join(folder, 'long.txt'), text);
await writeFile(join(folder, 'long.pdf'), await (pdfFile ? readFile(pdfFile) : longPdf()));

const browser = await launchChromium();
const server = await serveFolder('site');
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(server.url);
  console.log(await firstLoad(page));
  const input = (await page.$('#file-input')) as ElementHandle<HTMLInputElement>;
  await input.uploadFile(join(folder, 'long.txt'));
  await settled(page);
  await page.click('.phrase');
  const rows = [await measure(page, 'scrolling an open file', () => scroll(page))];

  await page.locator('#desk-bar ::-p-text(Edit text)').click();
  await settled(page);
  await page.click('.phrase');
  rows.push(await measure(page, 'scrolling the text box', () => scroll(page)));
  await page.mouse.click(400, 400);
  rows.push(
    await measure(page, 'typing', async () => {
      await page.keyboard.type(SENTENCE, { delay: 120 });
      await settled(page);
    }),
  );
  const typed = await page.$eval('textarea:focus', (box) => box.value);
  if (!typed.includes(SENTENCE)) throw new Error('The typing did not reach the text box.');

  await input.uploadFile(join(folder, 'long.pdf'));
  await page.waitForSelector('.pdf-page[data-drawn] mark', { timeout: 0 });
  await settled(page);
  await page.click('.phrase');
  const pages = await page.$eval('#desk-bar .size', ({ textContent }) => textContent);
  rows.push(await measure(page, `scrolling a PDF of ${pages}`, () => scroll(page)));
  await page.waitForSelector('.pdf-page[data-drawn]');
  console.log(`${await browser.version()}, ${text.length.toLocaleString('en')} characters`);
  console.table(rows);
} finally {
  await browser.close();
  server.close();
  await rm(folder, { recursive: true });
}
