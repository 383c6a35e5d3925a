// Runs the docs' Node examples against the packed package. A comment `// → x` states a printed line.
// Examples for a browser or a site generator run in tests/browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { articleFiles } from '../support/article.js';
import { PAGES } from '../support/docs.js';
import { installPackage } from '../support/install.js';

const project = installPackage();
after(() => rmSync(project, { recursive: true }));
const files = await articleFiles();
writeFileSync(
  join(project, 'paper.pdf'),
  Object.entries(files).find(([name]) => name.endsWith('.pdf'))[1],
);

for (const page of PAGES) {
  const markdown = readFileSync(page, 'utf8');
  const examples = [...markdown.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  examples
    .filter((code) => !/\bdocument\.querySelector/.test(code))
    .forEach((code, nth) => {
      test(`${page}, example ${nth + 1}`, () => {
        const printed = String(
          execFileSync(process.execPath, ['--input-type=module'], { cwd: project, input: code }),
        );
        const stated = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join('');
        if (stated) assert.equal(printed, stated);
        else assert.notEqual(printed, '');
      });
    });

  test(`${page} links to files that exist`, () => {
    const targets = [...markdown.matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, target]) => target);
    assert.deepEqual(
      targets.filter((target) => !existsSync(join(dirname(page), target))),
      [],
    );
  });
}
