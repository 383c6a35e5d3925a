import { appendFile, readdir, readFile } from 'node:fs/promises';
import type { Metafile } from 'esbuild';

/** The licence of the package in `folder`, as a comment that minifiers keep. */
async function licenceComment(folder: string): Promise<string> {
  const manifest = await readFile(`${folder}/package.json`, 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const file = (await readdir(folder)).find((entry) => /^licen[sc]e/i.test(entry));
  const text = file ? await readFile(`${folder}/${file}`, 'utf8') : '';
  return `/*! ${name} ${version} (${license})\n${text.replaceAll('*/', '* /')}*/\n`;
}

/** Ends each bundled file with the licences of the packages in it. */
export async function appendLicences(metafile: Metafile | undefined): Promise<void> {
  for (const [chunk, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
    const folders = Object.keys(inputs).flatMap(
      (path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
    );
    for (const folder of new Set(folders)) await appendFile(chunk, await licenceComment(folder));
  }
}
