// Does one task, on whichever thread, and gives its output ready to print.
import {
  createExtractor,
  type Document,
  type ExtractorOptions,
  type Language,
  type Options,
  type Span,
} from 'keylight';
import { decodeFile, describeUnread, readDocument, type FileDocument } from 'keylight/read';
import { KeylightError, messageOf, type ErrorCode } from '../../error.js';
import { withPacks } from '../../packs.js';
import { readBytes } from '../files.js';
import { filledLines } from '../json-lines.js';
import { LAYOUTS, type Place, type Result } from '../output.js';
import { documentOfRecord, type FieldNames } from './records.js';
import type { Task } from './tasks.js';

export interface Settings {
  options: Options;
  extractorOptions: ExtractorOptions;
  layout: keyof typeof LAYOUTS;
  fields: FieldNames;
  password?: string;
  encoding?: string;
  /** The path for a highlighted copy of the input. */
  highlight?: string;
}

export interface Outcome {
  /** One for each document that was read. */
  outputs: string[];
  failures: { message: string; code?: ErrorCode }[];
  /** About a document that was read only in part. */
  warning?: string;
}

export type TaskRunner = (task: Task, password?: string) => Promise<Outcome>;

/** Gives each mention what `placeOf` says of its stretch. Both lists are in order. */
function placed<T extends Span>(
  mentions: Span[],
  stretches: T[],
  placeOf: (stretch: T, index: number) => Place,
) {
  let index = 0;
  return mentions.map((mention) => {
    while (mention.start >= (stretches[index + 1]?.start ?? Infinity)) index++;
    return { ...mention, ...placeOf(stretches[index] as T, index) };
  });
}

function withPlaces(mentions: Span[], { pages, cues }: Pick<FileDocument, 'pages' | 'cues'>) {
  if (pages) return placed(mentions, pages, (_, index) => ({ page: index + 1 }));
  return cues ? placed(mentions, cues, ({ time }) => ({ time })) : mentions;
}

export async function prepareWork(settings: Settings): Promise<TaskRunner> {
  const languages: Language[] = [];
  const load = (languages: Language[]) =>
    createExtractor({ ...settings.extractorOptions, languages });
  let extractor = await load(languages);

  const { format } = LAYOUTS[settings.layout];

  async function phrasesOf(document: Document): Promise<Result['keyphrases']> {
    const keyphrases = await withPacks(
      () => extractor.extract(document, settings.options),
      async (language) => {
        extractor = await load([...languages, language]);
        languages.push(language);
      },
    );
    return keyphrases.map((phrase) => ({
      ...phrase,
      mentions: withPlaces(phrase.mentions, document),
    }));
  }

  return async (task, password = settings.password) => {
    const outcome: Outcome = { outputs: [], failures: [] };
    const [{ file }, { encoding }] = [task, settings];
    function fail(error: unknown, place: string): void {
      const message = messageOf(error);
      outcome.failures.push({
        message: message.startsWith(place) ? message : `${place}: ${message}`,
        code: error instanceof KeylightError ? error.code : undefined,
      });
    }
    if (task.kind === 'problem') {
      outcome.failures.push({ message: task.message });
    } else if (settings.highlight && task.kind !== 'file' && task.kind !== 'bytes') {
      fail(new Error('--highlight takes a PDF.'), `"${file}"`);
    } else if (task.kind === 'records') {
      const { batch } = task;
      const bytes = encoding
        ? Buffer.from(await decodeFile(batch.bytes, file, encoding))
        : batch.bytes;
      for (const [line, source] of filledLines({ ...batch, bytes })) {
        try {
          const { id, document } = documentOfRecord(source, settings.fields);
          outcome.outputs.push(format({ file, line, id, keyphrases: await phrasesOf(document) }));
        } catch (error) {
          fail(error, `"${file}", line ${line}`);
        }
      }
    } else if (task.kind === 'rows') {
      for (const { line, id, input } of task.rows) {
        try {
          outcome.outputs.push(format({ file, line, id, keyphrases: await phrasesOf(input) }));
        } catch (error) {
          fail(error, `"${file}", line ${line}`);
        }
      }
    } else {
      const name = task.kind === 'bytes' ? task.name : file;
      try {
        const bytes = task.kind === 'bytes' ? task.bytes : await readBytes(task.found);
        const { highlight } = settings;
        const document = await readDocument(bytes, {
          name,
          password,
          encoding,
          layout: Boolean(highlight),
        });
        const { unreadPages, unreadParts, layout } = document;
        const keyphrases = await phrasesOf(document);
        outcome.outputs.push(format({ file, unreadPages, unreadParts, keyphrases }));
        outcome.warning = describeUnread(document, name);
        if (highlight) {
          const { writeHighlighted } = await import('./highlight.js');
          await writeHighlighted(highlight, bytes, keyphrases, { name, password, layout });
        }
      } catch (error) {
        fail(error, `"${name}"`);
      }
    }
    return outcome;
  };
}
