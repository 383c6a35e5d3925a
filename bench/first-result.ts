// Times the page and the embed, from the start of a first visit to their first phrases.
// Run `./build.sh`, then `npx tsx bench/first-result.ts`.
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFolder } from '../scripts/static-server.js';
import { text } from '../www/samples/paper.js';
import { launchChromium } from './chromium.js';
import { median } from './race.js';

const VISITS = 7;

/** Runs in the page, which is given a sample as soon as it offers one. */
const WATCH = `window.shown = new Promise((resolve) => {
  const done = () => resolve(performance.now());
  addEventListener('keylight-results', done);
  addEventListener('DOMContentLoaded', () => document.querySelector('#samples button')?.click());
  new MutationObserver(() => document.querySelector('.phrase') && done())
    .observe(document, { childList: true, subtree: true });
});`;

const host = await mkdtemp(join(tmpdir(), 'keylight-'));
await copyFile('dist/embed.js', join(host, 'embed.js'));
await writeFile(
  join(host, 'index.html'),
  `<meta charset="utf-8"><script type="module" src="embed.js"></script>
  <article>${text.replace(/.+/g, '<p>$&</p>')}</article><keylight-phrases></keylight-phrases>`,
);

const browser = await launchChromium();
for (const [name, folder] of Object.entries({ 'The page': 'site', 'The embed': host })) {
  const server = await serveFolder(folder);
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const profile = await browser.createBrowserContext();
    const page = await profile.newPage();
    await page.evaluateOnNewDocument(WATCH);
    await page.goto(server.url);
    times.push(Number(await page.evaluate('shown')));
    await profile.close();
  }
  server.close();
  console.log(`| ${name}, from a first visit to phrases | ${median(times).toFixed(0)} |`);
}
await browser.close();
await rm(host, { recursive: true });
