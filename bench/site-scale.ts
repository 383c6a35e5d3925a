// Times `keylight site` on 1,000 and 10,000 Markdown pages, and reads its peak memory.
// Usage: tsx bench/site-scale.ts CORPORA
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCorpus, type Labelled } from './corpora.js';

const posts = readCorpus(process.argv[2] ?? '', 'blogs.train');
const REPORT = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));`;

/** There are too few posts, so a page joins halves of two. Every second page has tags. */
function page(number: number): string {
  const round = Math.floor(number / posts.length);
  const [first, second] = [number, number + round + 1].map((at) => posts[at % posts.length]) as [
    Labelled,
    Labelled,
  ];
  const [title, ...body] = first.text.slice(0, first.text.length / 2).split('\n');
  const tags = JSON.stringify(number % 2 ? first.keyphrases : []);
  const rest = second.text.slice(second.text.length / 2);
  return `---\ntitle: ${JSON.stringify(title)}\ntags: ${tags}\n---\n${body.join('\n')}\n\n${rest}\n`;
}

function measure(pages: number) {
  const folder = mkdtempSync(join(tmpdir(), 'keylight-site-'));
  try {
    for (let at = 0; at < pages; at++) writeFileSync(join(folder, `post-${at}.md`), page(at));
    const start = performance.now();
    const args = ['--import', REPORT, 'dist/cli.js', 'site', folder, '--language', 'en'];
    const report = execFileSync(process.execPath, args, { encoding: 'utf8' });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(report) as NodeJS.ResourceUsage;
    return {
      pages,
      seconds: Math.round((performance.now() - start) / 100) / 10,
      'CPU seconds': Math.round((userCPUTime + systemCPUTime) / 1e5) / 10,
      'peak MB': Math.round(maxRSS / 1024),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.table([1000, 10_000].map(measure));
