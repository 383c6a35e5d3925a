import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { readDocument } from 'keylight/read';
import { messageOf } from '../../../error.js';
import { parseData, readFrontMatter, type Fields } from '../../../front-matter/index.js';
import { UsageError } from '../../flags.js';

/** A folder that may be a site's root. Paths start there. Nothing in it is ever run. */
export class Project {
  readonly #texts = new Map<string, string | undefined>();
  readonly #data = new Map<string, Fields>();
  readonly #frontMatter = new Map<string, Promise<Fields>>();
  readonly #names = new Map<string, string[]>();
  readonly #found = new Map<string, string | undefined>();

  constructor(readonly root: string) {}

  has(path: string): boolean {
    return existsSync(join(this.root, path));
  }

  names(folder = ''): string[] {
    return cached(
      this.#names,
      folder,
      () => attempt(() => readdirSync(join(this.root, folder))) ?? [],
    );
  }

  /** The path of the first file in `folder` whose name matches. */
  find(name: RegExp, folder = ''): string | undefined {
    // Each of a folder's pages may ask the same.
    return cached(this.#found, `${folder}\0${String(name)}`, () => {
      const found = this.names(folder).find((entry) => name.test(entry));
      return found && join(folder, found);
    });
  }

  text(path: string | undefined): string {
    const read = () => attempt(() => readFileSync(join(this.root, path ?? ''), 'utf8'));
    return (path && cached(this.#texts, path, read)?.replace(/^\uFEFF/, '')) ?? '';
  }

  /** A file of TOML, YAML or JSON. Without its settings, an unpublished page could be listed. */
  data(path: string | undefined): Fields {
    if (!path) return {};
    try {
      const syntax = extname(path) === '.toml' ? 'toml' : 'yaml';
      return cached(this.#data, path, () => parseData(this.text(path), syntax));
    } catch (cause) {
      const message = `"${join(this.root, path)}" is not valid: ${messageOf(cause)}.`;
      throw new UsageError(message, { cause });
    }
  }

  /** The front matter of a Markdown file, which may be absent. */
  frontMatter(path: string | undefined): Promise<Fields> {
    return cached(this.#frontMatter, path ?? '', async () => {
      const text = this.text(path);
      if (!text.trim()) return {};
      const document = await readDocument(text, { name: 'page.md' });
      const { fields, tags } = readFrontMatter(document, { field: 'tags' });
      return { ...fields, tags };
    });
  }
}

function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    // Most of the files that a profile looks for are absent.
    return undefined;
  }
}
