import { posix } from 'node:path';

export const MARKDOWN = /\.(?:md|markdown)$/i;
export const HTML = /\.html?$/i;

/** `file` from `folder` on, or nothing if it lies elsewhere. */
export function below(folder: string, file: string): string | undefined {
  const start = posix.join('/', folder, '/').slice(1);
  return file.startsWith(start) ? file.slice(start.length) : undefined;
}

/** The folders that hold `file`, from the outermost, which is ''. */
export const foldersOf = (file: string) =>
  file.split('/').map((_, depth, parts) => parts.slice(0, depth).join('/'));

export const hasUnderscore = (route: string) => /(?:^|\/)_/.test(route);

/** A page's folder and name. One called `index`, or as `isIndex` says, stands for its folder. */
export function nameOf(route: string, isIndex = /^index$/): { folder: string; name: string } {
  const { dir, name } = posix.parse(route);
  if (!isIndex.test(name)) return { folder: dir, name };
  return { folder: posix.parse(dir).dir, name: posix.basename(dir) };
}

/** Fills each `:name` in. Gives nothing if `parts` lacks one. */
export function filled(pattern: string, parts: Record<string, string | undefined>) {
  let isWhole = true;
  const path = pattern.replace(/:([a-z]+(?:_[a-z]+)*|\d+)/g, (_, name: string) => {
    isWhole &&= parts[name] !== undefined;
    return parts[name] ?? '';
  });
  return isWhole ? path : undefined;
}
