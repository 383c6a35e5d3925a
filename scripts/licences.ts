import { appendFile, readdir, readFile } from 'node:fs/promises';
import type { Metafile } from 'esbuild';

/** By a package's folder, that of another package which it holds a copy of. */
const COPIED: Record<string, string> = { 'node_modules/read-excel-file': 'node_modules/saxen' };

/**
 * The licence of the package in `folder`, as a comment that minifiers keep. If the package has no
 * licence file, its text must be in scripts/licences/.
 */
async function licenceComment(folder: string): Promise<string> {
  const manifest = await readFile(`${folder}/package.json`, 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const file = (await readdir(folder)).find((entry) => /^licen[sc]e/i.test(entry));
  const text = await readFile(file ? `${folder}/${file}` : `scripts/licences/${name}.txt`, 'utf8');
  return `/*! ${name} ${version} (${license})\n${text.replaceAll('*/', '* /')}*/\n`;
}

/** Ends each bundled file with the licences of the packages in it. */
export async function appendLicences(metafile: Metafile | undefined): Promise<void> {
  for (const [chunk, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
    const folders = Object.keys(inputs).flatMap(
      (path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
    );
    const copies = folders.flatMap((folder) => COPIED[folder] ?? []);
    for (const folder of new Set([...folders, ...copies]))
      await appendFile(chunk, await licenceComment(folder));
  }
}
