// Writes the parts that js/parts.ts loads, and the modules by which a bundler finds them.
// Splitting would also move shared code out of dist/index.js, which must work alone.
import { readdirSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, parse } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'esbuild';
import { bundle } from './bundle.js';
import { manifest } from './manifest.js';

/** Each file in these folders, other than Markdown, is a part under its name without the ending. */
const PART_FOLDERS = [
  { folder: 'models/papers', needs: ['extended-wasm'], isGzipped: false },
  // Base64 would spoil a server's compression of a pack.
  { folder: 'models/packs', needs: [], isGzipped: true },
];

/** Entries are bundled apart, so they share the list of included parts through a global. */
const INCLUDED_PARTS = `globalThis[Symbol.for('keylight ${manifest.version}')]`;

const DATA_PARTS = PART_FOLDERS.flatMap(({ folder, ...kind }) =>
  readdirSync(folder)
    .filter((file) => !file.endsWith('.md'))
    .map((file) => ({ name: parse(file).name, path: `${folder}/${file}`, ...kind })),
);

/** What js/parts.ts declares. It is a banner because minifying would remove these comments. */
const LOADER = `const importAtRunTime = (address) => import(/* webpackIgnore: true */ /* @vite-ignore */ address);
const includedParts = () => ${INCLUDED_PARTS};\n`;

/** For every entry that can load a part. */
export const onDemand: Plugin = {
  name: 'on-demand',
  setup(build) {
    const options = build.initialOptions;
    options.banner = { js: LOADER + (options.banner?.js ?? '') };
    build.onResolve({ filter: /\/builds\/extended/ }, ({ path, kind }) =>
      kind === 'dynamic-import'
        ? { path: `./on-demand/${parse(path).name}.js`, external: true }
        : undefined,
    );
  },
};

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

/** Writes `keylight/include/…` into a folder of dist/. `wasm` is the extended build, from dist/. */
export async function writeIncludes(
  folder: string,
  wasm = 'on-demand/extended-wasm.js',
): Promise<void> {
  const parts = [{ name: 'extended-wasm', needs: [] }, ...DATA_PARTS];
  const statement = (name: string) => {
    const file = name === 'extended-wasm' ? wasm : `on-demand/${name}.js`;
    return `(${INCLUDED_PARTS} ??= {})['${name}'] = () => import('../${file}');\n`;
  };
  const include = (file: string, names: string[]) =>
    write(`dist/${folder}/${file}.js`, names.map(statement).join(''));
  for (const { name, needs } of parts) await include(name, [name, ...needs]);
  await include(
    'all',
    parts.map(({ name }) => name),
  );
}

export async function bundleOnDemandParts(): Promise<void> {
  await bundle({
    entryPoints: ['js/builds/extended.ts', 'js/builds/extended-wasm.ts'],
    outdir: 'dist/on-demand',
  });
  for (const { name, path, isGzipped } of DATA_PARTS) {
    const bytes = await readFile(path);
    const base64 = (isGzipped ? gzipSync(bytes, { level: 9 }) : bytes).toString('base64');
    await write(`dist/on-demand/${name}.js`, `export default '${base64}';\n`);
  }
  await writeIncludes('include');

  // The bundlers that split by default set the condition `production` or `development`.
  for (const { production } of Object.values(manifest.exports)) {
    if (!production) continue;
    const entry = `import '../include/all.js';\nexport * from '../${parse(production).base}';\n`;
    await write(production, entry);
  }
}
