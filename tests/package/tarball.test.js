// Installs the packed package into an empty project and uses it as each kind of user would.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { serveFolder } from '../../scripts/static-server.ts';
import { launch } from '../support/browser.js';
import { installPackage } from '../support/install.js';

const APP = `
  import { createExtractor, extract } from 'keylight';
  import { createExtractor as createInWorker, extract as extractInWorker } from 'keylight/worker';
  import { evaluate, readCorpus } from 'keylight/train';
  import { readDocument } from 'keylight/read';
  const byTree = (create, read) => create({ model: 'c45' }).then((tree) => tree.extract(read, { vocabulary: ['soil'] }));
  const byPack = (run) => run('Pszczoły lubią miód.', { language: 'pl', vocabulary: ['miód'] });
  const recall = () => readCorpus([{ name: 'a.csv', source: 'text,tags\\nThe soil.,soil' }])
    .then(({ examples }) => evaluate(examples)).then(({ recall }) => [{ text: recall }]);
  readDocument('# Crop rotation\\n\\nCrop rotation feeds the soil.', { name: 'a.md' })
    .then((read) => Promise.all([extract(read), extractInWorker(read), byTree(createExtractor, read), byTree(createInWorker, read), recall(), byPack(extract), byPack(extractInWorker)]))
    .then((all) => console.log(all.map(([best]) => best.text).join()), (error) => console.log(String(error)));`;
const EXPECTED = 'Crop rotation,Crop rotation,soil,soil,100,miód,miód';

let project, browser;

before(async () => {
  project = installPackage();
  writeFileSync(join(project, 'app.js'), APP);
  browser = await launch();
});

after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

function writePage(folder, head = '') {
  mkdirSync(join(project, folder), { recursive: true });
  writeFileSync(
    join(project, folder, 'index.html'),
    `<!doctype html><meta charset="utf-8">${head}<script type="module" src="./app.js"></script>`,
  );
}

async function printedBy(folder) {
  const server = await serveFolder(join(project, folder));
  const page = await browser.newPage();
  try {
    const printed = new Promise((resolve, reject) => {
      page.on('console', (message) => message.type() === 'log' && resolve(message.text()));
      page.on('pageerror', reject);
    });
    await page.goto(server.url);
    return await printed;
  } finally {
    await page.close();
    server.close();
  }
}

const LIMIT = { timeout: 180_000 };

test('Node', () => {
  assert.equal(
    String(execFileSync(process.execPath, ['app.js'], { cwd: project })).trim(),
    EXPECTED,
  );
});

test('a plain module script', LIMIT, async () => {
  const imports = {
    keylight: './dist/index.js',
    'keylight/worker': './dist/worker.js',
    'keylight/read': './dist/read.js',
    'keylight/train': './dist/train.js',
  };
  writePage('plain', `<script type="importmap">${JSON.stringify({ imports })}</script>`);
  cpSync(join(project, 'node_modules/keylight/dist'), join(project, 'plain/dist'), {
    recursive: true,
  });
  cpSync(join(project, 'app.js'), join(project, 'plain/app.js'));
  assert.equal(await printedBy('plain'), EXPECTED);
});

test('esbuild, which is told of each part by an import', LIMIT, async () => {
  writePage('esbuild');
  const printedWith = async (line) => {
    const stdin = { contents: line + APP, resolveDir: project };
    await esbuild.build({ stdin, bundle: true, outfile: join(project, 'esbuild/app.js') });
    return printedBy('esbuild');
  };
  assert.match(await printedWith(''), /add: import 'keylight\/include\/(?:c45|pl)'/);
  const lines = "import 'keylight/include/c45'; import 'keylight/include/pl';";
  assert.equal(await printedWith(lines), EXPECTED);
});

test('Vite', LIMIT, async () => {
  writePage('.');
  await vite.build({ root: project, logLevel: 'error', build: { outDir: 'vite' } });
  assert.equal(await printedBy('vite'), EXPECTED);
});

test('webpack', LIMIT, async () => {
  writePage('webpack');
  const output = { path: join(project, 'webpack'), filename: 'app.js', publicPath: '/' };
  const settings = {
    context: project,
    entry: './app.js',
    mode: 'production',
    optimization: { minimize: false },
    output,
  };
  const stats = await new Promise((resolve, reject) =>
    webpack(settings, (error, stats) => (error ? reject(error) : resolve(stats))),
  );
  assert.deepEqual(stats.compilation.errors, []);
  assert.doesNotMatch(stats.compilation.warnings.join(), /Critical dependency/);
  assert.equal(await printedBy('webpack'), EXPECTED);
});

test('the types resolve and hold', () => {
  const typed = `import { extract, KeylightError, type Keyphrase } from 'keylight';
    import { createExtractor } from 'keylight/worker';
    export const found: Keyphrase[] = await extract('text', { style: 'tags' });
    export const more: Keyphrase[] = await (await createExtractor()).extract('text', { signal: AbortSignal.abort() });
    export const code = (error: unknown) => error instanceof KeylightError && error.code;
    // @ts-expect-error: there is no such style
    await extract('text', { style: 'words' });`;
  writeFileSync(join(project, 'typed.ts'), typed);
  const tsc = new URL('../../node_modules/typescript/bin/tsc', import.meta.url).pathname;
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  assert.equal(
    String(execFileSync(process.execPath, [tsc, ...flags, 'typed.ts'], { cwd: project })),
    '',
  );
});

test('the main entry is at most 350 KB gzipped', () => {
  const size = gzipSync(readFileSync(join(project, 'node_modules/keylight/dist/index.js'))).length;
  assert.ok(size <= 350_000, `${size} bytes`);
});

test('a bundle of all its exports that is not split into chunks is hardly larger', async () => {
  const stdin = { contents: "export * from 'keylight';", resolveDir: project };
  const settings = { stdin, bundle: true, minify: true, format: 'esm', write: false };
  const entry = gzipSync(readFileSync(join(project, 'node_modules/keylight/dist/index.js')));
  const size = gzipSync((await esbuild.build(settings)).outputFiles[0].contents).length;
  assert.ok(size <= entry.length + 10_000, `${size} bytes`);
});

test('the WebAssembly does not name the folders of whoever built it', () => {
  for (const build of ['core', 'extended']) {
    assert.ok(!readFileSync(`build/${build}/keylight.wasm`).includes('registry/src'), build);
  }
});

test('publint and arethetypeswrong find no fault', () => {
  const installed = join(project, 'node_modules/keylight');
  const run = (tool, ...words) =>
    spawnSync(`node_modules/.bin/${tool}`, words, { encoding: 'utf8' });
  // The thread scripts are files to serve, not modules to import.
  const scripts = [
    '--exclude-entrypoints',
    'worker-thread.js',
    'collection-thread.js',
    'train-thread.js',
  ];
  for (const { status, stdout } of [
    run('publint', '--strict', installed),
    run('attw', '--pack', installed, '--profile', 'esm-only', ...scripts),
  ]) {
    assert.equal(status, 0, stdout);
  }
});

test("the command's libraries are exactly the package's dependencies", async () => {
  const installed = join(project, 'node_modules/keylight');
  const { metafile } = await esbuild.build({
    entryPoints: [join(installed, 'dist/cli*.js')],
    outdir: 'unused',
    format: 'esm',
    bundle: true,
    external: ['*'],
    metafile: true,
    write: false,
  });
  const imported = Object.values(metafile.outputs).flatMap(({ imports }) =>
    imports.flatMap(({ path }) => /^(?!\.|node:)(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  );
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  assert.deepEqual(new Set(imported), new Set(Object.keys(dependencies)));
});

test('the command runs', () => {
  const printed = execFileSync('npx', ['--no', '--', 'keylight', '--json'], {
    cwd: project,
    input: 'Crop rotation',
  });
  assert.equal(JSON.parse(printed).keyphrases[0].text, 'Crop rotation');
});
