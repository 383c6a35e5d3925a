// Runs the built command line in a folder of the test's own files.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** `files` maps paths to contents. The folder is removed when the test `t` ends. */
export function workspace(t, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'keylight-cli-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  return {
    cwd,
    run: (args, input = '') =>
      spawnSync(process.execPath, [CLI, ...args], {
        cwd,
        input,
        encoding: 'utf8',
        maxBuffer: Infinity,
      }),
    start(args, nodeFlags = []) {
      const child = spawn(process.execPath, [...nodeFlags, CLI, ...args], { cwd });
      t.after(() => child.kill());
      return child;
    },
  };
}

export const jsonLines = (output) =>
  output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const phrasesOf = ({ keyphrases }) => keyphrases.map(({ text }) => text.toLowerCase());
