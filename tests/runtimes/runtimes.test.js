// Runs the packed package in each runtime but Node. None of them opens a socket here.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { EdgeRuntime } from 'edge-runtime';
import { build } from 'esbuild';
import { articleFiles } from '../support/article.js';
import { installPackage } from '../support/install.js';
import { LANGUAGES } from '../support/texts.js';

const POLISH = LANGUAGES.supported.find(({ language }) => language === 'pl').text;

const project = installPackage();
after(() => rmSync(project, { recursive: true }));

const files = Object.entries(await articleFiles()).map(([name, bytes]) => [name, [...bytes]]);

/** Each app's `run` gives what must be the same in every runtime. */
const IN_THREAD = `
  import { createExtractor, extract } from 'keylight';
  import { readDocument } from 'keylight/read';
  export async function run() {
    const tree = await createExtractor({ model: 'c45' });
    const found = { pack: [await extract(${JSON.stringify(POLISH)}, { top: 3 })] };
    for (const [name, bytes] of ${JSON.stringify(files)}) {
      const document = await readDocument(new Uint8Array(bytes), { name });
      found[name] = [await extract(document, { top: 3 }), tree.extract(document, { top: 3 })];
    }
    return found;
  }`;
const IN_WORKERS = `
  import { analyzeCollection } from 'keylight/collection';
  import { evaluate } from 'keylight/train';
  import { extract } from 'keylight/worker';
  export async function run() {
    const input = 'Crop rotation feeds the soil. Farmers who skip crop rotation buy more fertiliser.';
    return [
      await extract(input),
      await extract(${JSON.stringify(POLISH)}),
      await analyzeCollection([{ id: 'a', input }]),
      await evaluate([{ input, keyphrases: ['crop rotation'] }]),
    ];
  }`;
const APPS = { 'in-thread': IN_THREAD, 'in-workers': IN_WORKERS };
for (const [name, app] of Object.entries(APPS)) {
  writeFileSync(join(project, `${name}.js`), app);
  const main = `import { run } from './${name}.js'; console.log(JSON.stringify(await run()));`;
  writeFileSync(join(project, `print-${name}.js`), main);
}

function printed(program, ...words) {
  const path = program === 'node' ? process.execPath : `node_modules/.bin/${program}`;
  const { status, stdout, stderr } = spawnSync(new URL(path, import.meta.url).pathname, words, {
    cwd: project,
    encoding: 'utf8',
    env: { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' },
    timeout: 180_000,
  });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

const COMMAND = ['node_modules/keylight/dist/cli.js', '--json', 'node_modules/keylight/NOTICES.md'];
const inNode = {
  thread: printed('node', 'print-in-thread.js'),
  workers: printed('node', 'print-in-workers.js'),
  command: printed('node', ...COMMAND),
};

test('Node gives what the others are held to', () => {
  const { pack, ...articles } = JSON.parse(inNode.thread);
  assert.equal(pack[0].length, 3);
  for (const found of Object.values(articles)) {
    assert.match(found[0].map(({ text }) => text).join(), /marsh|flooding/i);
  }
});

for (const [name, ...program] of [
  ['Deno', 'deno', 'run', '--no-prompt', '--allow-read', '--allow-env', '--allow-sys'],
  ['Bun', 'bun', '--no-install'],
]) {
  test(`${name} runs every entry and the command, and then exits`, () => {
    assert.equal(printed(...program, 'print-in-thread.js'), inNode.thread);
    assert.equal(printed(...program, 'print-in-workers.js'), inNode.workers);
    assert.equal(printed(...program, ...COMMAND), inNode.command);
  });
}

/** One script, as the hosts' own tools make it. `onWasm` gets each .wasm file that it imports. */
async function bundled(contents, conditions, format, onWasm) {
  const compiledWasm = {
    name: 'compiled-wasm',
    setup(build) {
      build.onResolve({ filter: /^\..*\.wasm(?:\?module)?$/ }, ({ path, resolveDir }) => ({
        path: join(resolveDir, path),
        namespace: 'wasm',
      }));
      build.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => ({ contents: onWasm(path) }));
    },
  };
  const stdin = { contents, resolveDir: project };
  const settings = { stdin, conditions, format, external: ['compiled/*'], plugins: [compiledWasm] };
  return (await build({ ...settings, bundle: true, write: false })).outputFiles[0].text;
}

test("Cloudflare's workerd extracts and reads in a handler", async () => {
  const handler = `import { run } from './in-thread.js';
    export default { async test() { console.log(JSON.stringify(await run())); } };`;
  const modules = ['(name = "worker.js", esModule = embed "worker.js")'];
  const script = await bundled(handler, ['workerd', 'worker', 'browser'], 'esm', (path) => {
    const name = basename(path);
    copyFileSync(path, join(project, name));
    modules.push(`(name = "compiled/${name}", wasm = embed "${name}")`);
    return `export { default } from 'compiled/${name}';`;
  });
  writeFileSync(join(project, 'worker.js'), script);
  writeFileSync(
    join(project, 'config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [
      (name = "app", worker = (modules = [${modules}], compatibilityDate = "2025-01-01")),
    ]);`,
  );
  assert.equal(printed('workerd', 'test', 'config.capnp'), inNode.thread);
});

async function inEdgeRuntime(contents, conditions) {
  const wasm = {};
  const script = await bundled(contents, conditions, 'iife', (path) => {
    wasm[path] = new WebAssembly.Module(readFileSync(path.replace(/\?module$/, '')));
    return `export default wasm[${JSON.stringify(path)}];`;
  });
  // As in a Next.js edge route.
  const process = { env: {}, getBuiltinModule: () => assert.fail('A Node.js API is used') };
  const runtime = new EdgeRuntime({
    extend: (context) => Object.assign(context, { process, wasm }),
    codeGeneration: { strings: false, wasm: false },
  });
  return runtime.evaluate(`${script}; result`);
}

test("Vercel's edge runtime extracts and reads", async () => {
  const route = `import 'keylight/include/c45'; import 'keylight/include/pl'; import { run } from './in-thread.js';
    globalThis.result = run().then(JSON.stringify);`;
  assert.equal(await inEdgeRuntime(route, ['edge-light', 'worker', 'browser']), inNode.thread);
});

test('an edge host that was given the wrong build is told which condition to set', async () => {
  const route = "import { extract } from 'keylight'; globalThis.result = extract('Crop rotation');";
  await assert.rejects(inEdgeRuntime(route, []), { code: 'unavailable', message: /'edge-light'/ });
});
