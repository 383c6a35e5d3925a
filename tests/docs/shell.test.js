// Runs the docs' shell examples of the command as printed, on files of the names that they use.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { articleFiles, SECTIONS } from '../support/article.js';
import { PAGES } from '../support/docs.js';
import { installPackage } from '../support/install.js';
import { RECORDS } from '../support/labelled.js';

const project = installPackage();
after(() => rmSync(project, { recursive: true }));

const article = await articleFiles();
const texts = Object.values(SECTIONS).flat();
const sentences = texts.flatMap((text) => text.split(/(?<=\.) /));
const numbered = (entries, pathOf, contentsOf) =>
  Object.fromEntries(entries.map((entry, at) => [pathOf(at), contentsOf(entry, at)]));

const FILES = {
  'paper.pdf': article['article.pdf'],
  'new-post.md': article['article.md'],
  'notes/marshes.docx': article['article.docx'],
  'answers.csv': `id,region,comment\n${sentences.map((text, at) => `${at},${at % 2 ? 'North' : 'South'},"${text}"\n`).join('')}`,
  'hugo.toml': 'baseURL = "/"\n',
  'static/robots.txt': '',
  ...numbered(
    [...texts, ...texts],
    (at) => `content/post-${at}.md`,
    (text, at) =>
      `---\ntitle: Salt marsh ${at}\n${at < 4 ? 'tags: [salt marsh]\n' : ''}---\n${text}\n`,
  ),
  ...numbered(
    RECORDS,
    (at) => `posts/${at}.md`,
    ({ text, keyphrases }) => `---\ntags: [${keyphrases}]\n---\n${text}\n`,
  ),
};
for (const [path, contents] of Object.entries(FILES)) {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), contents);
}

/** The files differ from those that the docs had, so their counts do too. */
const withoutCounts = (text) => text.replace(/\d[\d,.]*/g, 'N');

for (const page of PAGES) {
  for (const [, block] of readFileSync(page, 'utf8').matchAll(/^```(?:sh|console)\n(.*?)^```/gms)) {
    const lines = block.replaceAll('\\\n', '').trim().split('\n');
    // Where commands have a prompt, the other lines are what they print.
    const commands = block.startsWith('$ ')
      ? lines.filter((line) => line.startsWith('$ ')).map((line) => line.slice(2))
      : lines;

    if (block.includes('npx keylight')) {
      test(`${page}: ${commands[0]}`, () => {
        const { status, stdout, stderr } = spawnSync(
          'bash',
          ['-e', '-o', 'pipefail', '-c', commands.join('\n')],
          {
            cwd: project,
            encoding: 'utf8',
            env: { ...process.env, npm_config_offline: 'true' },
          },
        );
        assert.equal(status, 0, stderr);
        for (const message of lines.filter((line) => line.startsWith('keylight: '))) {
          assert.ok(
            withoutCounts(stdout + stderr).includes(withoutCounts(message)),
            `${message}\n${stderr}`,
          );
        }
      });
    }

    // These build, serve or need corpora, and one of them runs this test.
    for (const [, task] of block.matchAll(/^\.\/build\.sh ([a-z-]+)/gm)) {
      test(`${page}: ./build.sh has the task ${task}`, () => {
        assert.ok(String(spawnSync('./build.sh', ['help']).stdout).includes(`./build.sh ${task} `));
      });
    }
  }
}
