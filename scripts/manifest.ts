import { readFile } from 'node:fs/promises';

/** What the build takes from package.json. */
export const manifest = JSON.parse(await readFile('package.json', 'utf8')) as {
  version: string;
  browserslist: string[];
  exports: Record<string, { production?: string }>;
};
