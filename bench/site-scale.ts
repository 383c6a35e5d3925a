// Times `keylight site` on 1,000 and 10,000 Markdown pages, and reads its peak memory.
// Usage: tsx bench/site-scale.ts CORPORA
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { costOf } from './command.js';
import { readCorpus, type Labelled } from './corpora.js';

const posts = readCorpus(process.argv[2] ?? '', 'blogs.train');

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
    return { pages, ...costOf(['site', folder, '--language', 'en']) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.table([1000, 10_000].map(measure));
