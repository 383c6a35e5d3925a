// Files that hold one document, with its keyphrases in a file beside it or in its front matter.
import { decodeFile, readDocument, type FileDocument } from 'keylight/read';
import { KeylightError, messageOf } from '../../error.js';
import { loaded } from '../../parts.js';
import type { CorpusOptions, Example, NamedSource } from '../types.js';
import { keyphraseFields, splitterFor } from './fields.js';

export const KEY_ENDINGS = ['.key', '.keys'];

const stemOf = (path: string) => path.toLowerCase().replace(/\.[^./\\]*$/, '');
/** Without the folder that the file is in, so that `docs/a` and `keys/a` are the same. */
const withoutFolder = (path: string) => path.replace(/[^/\\]*[/\\](?=[^/\\]*$)/, '');

export class KeyFiles {
  readonly #byStem = new Map<string, NamedSource>();
  /** Several files of one name in sibling folders are no document's. */
  readonly #inSiblings = new Map<string, NamedSource | undefined>();
  readonly #unclaimed: Set<NamedSource>;

  constructor(files: NamedSource[]) {
    this.#unclaimed = new Set(files);
    for (const file of files) {
      const stem = stemOf(file.name);
      this.#byStem.set(stem, file);
      const loose = withoutFolder(stem);
      if (/(?:^|[/\\])key\w*[/\\][^/\\]*$/.test(stem)) {
        this.#inSiblings.set(loose, this.#inSiblings.has(loose) ? undefined : file);
      }
    }
  }

  /** For `a.txt`: `a.key` or `a.txt.key` beside it, or else `a.key` in a sibling folder `keys`. */
  claim(document: string): NamedSource | undefined {
    const file =
      this.#byStem.get(document.toLowerCase()) ??
      this.#byStem.get(stemOf(document)) ??
      this.#inSiblings.get(withoutFolder(stemOf(document)));
    if (file) this.#unclaimed.delete(file);
    return file;
  }

  unclaimed(): string[] {
    return Array.from(this.#unclaimed, ({ name }) => name);
  }
}

async function tagsOf(document: FileDocument, name: string, fields: string[]): Promise<string[]> {
  if (!document.frontMatter) return [];
  const { readFrontMatter } = await loaded(import('../../front-matter/index.js'));
  try {
    const lists = fields.map(
      (field) => readFrontMatter(document, { field, splitsAtSpaces: false }).tags,
    );
    return lists.find((tags) => tags.length > 0) ?? [];
  } catch (cause) {
    throw new KeylightError('invalid-input', `"${name}": ${messageOf(cause)}`, { cause });
  }
}

/** The document as an example, or the reason why it is none. */
export async function readLabelled(
  { name, source }: NamedSource,
  keyFile: NamedSource | undefined,
  options: CorpusOptions,
): Promise<Example | string> {
  const { signal, encoding } = options;
  const unlabelled = `"${name}" has neither a .key file nor tags in front matter.`;
  if (!keyFile && !/\.(?:md|markdown|mdx)$/i.test(name)) return unlabelled;
  try {
    const input = await readDocument(source, { name, signal, encoding });
    const list = keyFile && (await decodeFile(keyFile.source, keyFile.name, encoding));
    const keyphrases =
      list === undefined
        ? await tagsOf(input, name, keyphraseFields(options))
        : splitterFor([list])(list);
    if (keyphrases.length > 0) return { name: `"${name}"`, input, keyphrases };
    return keyFile ? `"${keyFile.name}" has no keyphrases.` : unlabelled;
  } catch (error) {
    if (error instanceof KeylightError && error.code === 'empty-file') return error.message;
    throw error;
  }
}
