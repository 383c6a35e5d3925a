import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const checkout = (path) => new URL(`../../${path}`, import.meta.url);

/** Packs the built package and installs the tarball into a new, empty project. Gives its folder. */
export function installPackage() {
  const [staged, project] = ['staged', 'project'].map((name) =>
    mkdtempSync(join(tmpdir(), `keylight-${name}-`)),
  );
  // Some versions of `npm pack` run `prepare` whatever the flags, and it would rebuild dist/.
  const manifest = JSON.parse(readFileSync(checkout('package.json'), 'utf8'));
  writeFileSync(join(staged, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  for (const path of manifest.files)
    cpSync(checkout(path), join(staged, path), { recursive: true });
  const npm = (cwd, ...words) =>
    String(execFileSync('npm', [...words, '--silent'], { cwd })).trim();
  const tarball = npm(staged, 'pack');
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  npm(project, 'install', '--prefer-offline', '--no-audit', '--no-fund', join(staged, tarball));
  rmSync(staged, { recursive: true });
  return project;
}
