// Builds the examples of docs/embed.md as they are printed there.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { built, hostPage, painted, paragraphs } from './support/host.js';
import { inEachBrowser, ROOT } from './support/suite.js';
import { HEAT_PUMPS } from './support/texts.js';

const DOCS = readFileSync(join(ROOT, 'docs/embed.md'), 'utf8');
const codeAfter = (words) => DOCS.slice(DOCS.indexOf(words)).match(/^```\w+\n(.*?)^```/ms)[1];
const POST = `---\ntitle: Heating\nlayout: post\n---\n${HEAT_PUMPS}`;

const GENERATORS = {
  hugo: {
    files: async () => ({
      'config.toml': 'baseURL = "/"',
      'layouts/_default/single.html': codeAfter('**Hugo.**'),
      'static/embed.js': await built('embed.js'),
      'content/post.md': POST,
    }),
    command: [],
    output: 'public',
    path: 'post/',
  },
  jekyll: {
    files: async () => ({
      '_layouts/post.html': codeAfter('**Jekyll.**'),
      'assets/embed.js': await built('embed.js'),
      'post.md': POST,
    }),
    command: ['build'],
    output: '_site',
    path: 'post.html',
  },
};

inEachBrowser('the recipes', ({ visit, serve, folderOf }) => {
  async function assertHighlighted(folder, path = '') {
    const page = await visit((await serve(folder)).url + path);
    await page.waitForFunction(() => CSS.highlights.get('keylight')?.size);
    assert.match((await painted(page)).join(), /heat pump/i);
    return page;
  }

  async function bundledPage(contents, body) {
    const { outputFiles } = await build({
      stdin: { contents, loader: 'jsx', resolveDir: ROOT },
      bundle: true,
      format: 'esm',
      jsx: 'automatic',
      // The project's own settings would lead to the sources, and not to dist/.
      tsconfigRaw: '{}',
      write: false,
    });
    const page = hostPage(body, 'app.js');
    return folderOf({ 'index.html': page, 'listener.js': '', 'app.js': outputFiles[0].text });
  }

  for (const [program, { files, command, output, path }] of Object.entries(GENERATORS)) {
    const skip = spawnSync(program, ['--help']).error && `${program} is not installed`;
    test(program, { skip }, async () => {
      const folder = await folderOf(await files());
      execFileSync(program, command, { cwd: folder, stdio: 'pipe' });
      await assertHighlighted(join(folder, output), path);
    });
  }

  test('Astro', async () => {
    const folder = await folderOf({
      'package.json': '{ "type": "module" }',
      'src/Layout.astro': codeAfter('**Astro.**'),
      'src/pages/index.md': `---\nlayout: ../Layout.astro\n---\n${HEAT_PUMPS}`,
    });
    const astro = join(ROOT, 'tests/runtimes/node_modules/astro');
    await mkdir(join(folder, 'node_modules'));
    await symlink(astro, join(folder, 'node_modules/astro'));
    await symlink(ROOT, join(folder, 'node_modules/keylight'));
    const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
    execFileSync(process.execPath, [join(astro, 'astro.js'), 'build'], {
      cwd: folder,
      env,
      stdio: 'pipe',
    });
    await assertHighlighted(join(folder, 'dist'));
  });

  test('React', async () => {
    const app = `${codeAfter('**React 19.**')}
      import { createRoot } from 'react-dom/client';
      createRoot(document.querySelector('main')).render(
        <Post onPhrases={(found) => (window.found = found)}><p>{${JSON.stringify(HEAT_PUMPS)}}</p></Post>,
      );`;
    const page = await assertHighlighted(await bundledPage(app, ''));
    assert.match(
      await page.evaluate(() => window.found.map(({ text }) => text).join()),
      /heat pump/i,
    );
  });

  test('keylight/highlight', async () => {
    const article = `<article>${paragraphs(HEAT_PUMPS)}</article>`;
    await assertHighlighted(await bundledPage(codeAfter('## `keylight/highlight`'), article));
  });
});
