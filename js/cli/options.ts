// The extraction options as flags, for every command that extracts.
import { LANGUAGES } from '../languages.js';
import { existsSync } from 'node:fs';
import type { ExtractorOptions, Options } from 'keylight';
import { decodeFile } from 'keylight/read';
import { checkOptions, MODEL_NAMES } from '../arguments.js';
import { messageOf } from '../error.js';
import { readBytes } from './files.js';
import { numeric, UsageError, type Flags, type FlagValues } from './flags.js';
import { readVocabulary } from './vocabulary.js';

export const EXTRACTION_FLAGS = {
  top: { value: 'N', short: 'n', help: 'most phrases for each document (default 10)' },
  style: { value: 'STYLE', help: 'phrases, as a reader would pick (default), or tags' },
  language: { value: 'CODE', help: `auto (default), ${Object.keys(LANGUAGES).join(', ')}` },
  'min-score': { value: 'X', help: 'drop phrases that score less, from 0 to 1' },
  'max-words': { value: 'N', help: 'drop phrases of more words' },
  types: { value: 'LIST', multiple: true, help: 'only these of term, person and name' },
  ignore: { value: 'LIST', multiple: true, help: 'phrases never to return' },
  'stop-words': { value: 'LIST', multiple: true, help: 'words that no phrase may contain' },
  boost: { value: 'LIST', multiple: true, help: 'terms to favour' },
  vocabulary: { value: 'FILE', help: 'return only these terms: lines, a CSV table or JSON' },
  'no-author-keywords': { help: 'mask a document\'s own "Keywords:" line' },
  explain: { help: 'say what counted for and against each phrase' },
  model: { value: 'MODEL', help: 'default, c45, bayes, kea, sztergak, or a model file' },
} as const satisfies Flags;

type Values = FlagValues<typeof EXTRACTION_FLAGS>;

const itemsOf = (lists: string[] | undefined, separator: RegExp) =>
  lists?.flatMap((list) => list.split(separator).flatMap((item) => item.trim() || []));

const flagOf = (option: string) => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

export async function optionsOf(values: Values & { encoding?: string }): Promise<Options> {
  // A wrong name is a wrong command, and not a failure of each file.
  if (values.encoding !== undefined) await decodeFile(Uint8Array.of(0), '', values.encoding);
  const options = {
    top: numeric(values.top),
    style: values.style,
    language: values.language,
    minScore: numeric(values['min-score']),
    maxWords: numeric(values['max-words']),
    types: itemsOf(values.types, /,/),
    ignore: itemsOf(values.ignore, /,/),
    stopWords: itemsOf(values['stop-words'], /,/),
    boost: itemsOf(values.boost, /,/),
    vocabulary:
      values.vocabulary === undefined
        ? undefined
        : await readVocabulary(values.vocabulary, values.encoding),
    authorKeywords: !values['no-author-keywords'],
    explain: values.explain,
  } as Options;
  try {
    checkOptions(options);
  } catch (cause) {
    const message = messageOf(cause).replace(/^The option '(\w+)'/, (_, name: string) =>
      flagOf(name),
    );
    throw new UsageError(message, { cause });
  }
  return options;
}

export async function extractorOptionsOf({ model }: Values): Promise<ExtractorOptions> {
  const name = MODEL_NAMES.find((name) => name === model);
  if (name || model === undefined) return { model: name };
  if (/[./\\]/.test(model) || existsSync(model)) return { model: await readBytes({ path: model }) };
  throw new UsageError(`--model must be ${MODEL_NAMES.join(', ')} or a file, not "${model}".`);
}
