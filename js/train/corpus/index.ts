// Reads labelled documents from the files that people keep them in.
import { EXTENSIONS, isTable, TABLE_EXTENSIONS } from 'keylight/read';
import { checkRules, isListOf, isString } from '../../arguments.js';
import { KeylightError } from '../../error.js';
import { cancellation } from '../../worker/queue.js';
import { CORPUS_RULES } from '../rules.js';
import type { Corpus, CorpusFile, CorpusOptions, NamedSource } from '../types.js';
import { KEY_ENDINGS, KeyFiles, readLabelled } from './documents.js';
import { readLabelledRows } from './rows.js';

/** The file endings that `readCorpus` reads, in lower case and with their dot. */
export const CORPUS_EXTENSIONS: readonly string[] = [
  ...TABLE_EXTENSIONS,
  '.gz',
  ...KEY_ENDINGS,
  ...EXTENSIONS,
];

const named = (file: CorpusFile): NamedSource =>
  'source' in file ? file : { name: file.webkitRelativePath || file.name, source: file };

const endsIn = (endings: readonly string[], name: string) =>
  endings.some((ending) => name.toLowerCase().endsWith(ending));

/**
 * The examples in tables and exports, which may be gzipped, and in documents that have a
 * `.key` file or tags in their front matter.
 */
export async function readCorpus(
  files: Iterable<CorpusFile>,
  options: CorpusOptions = {},
): Promise<Corpus> {
  checkRules(options, CORPUS_RULES);
  const given = Array.from(files ?? []);
  if (given.length === 0 || !isListOf(given, (file) => isString((file as CorpusFile)?.name))) {
    throw new KeylightError(
      'invalid-input',
      'readCorpus takes a list of Files or of { name, source }.',
    );
  }
  const all = given.map(named);
  const keyFiles = new KeyFiles(all.filter(({ name }) => endsIn(KEY_ENDINGS, name)));
  const others = all.filter(({ name }) => !endsIn(KEY_ENDINGS, name));
  const corpus: Corpus = { examples: [], skipped: [] };
  for (const [done, file] of others.entries()) {
    if (options.signal?.aborted) throw cancellation(options.signal);
    options.onProgress?.(done, others.length);
    const keyFile = keyFiles.claim(file.name);
    const hasRows =
      endsIn([...TABLE_EXTENSIONS, '.gz'], file.name) ||
      (!keyFile && (await isTable(file.source, file.name)));
    const examples = hasRows
      ? await readLabelledRows(file, options)
      : [await readLabelled(file, keyFile, options)];
    for (const example of examples) {
      if (isString(example)) corpus.skipped.push(example);
      else corpus.examples.push(example);
    }
  }
  for (const name of keyFiles.unclaimed()) corpus.skipped.push(`"${name}" has no document.`);
  options.onProgress?.(others.length, others.length);
  return corpus;
}
