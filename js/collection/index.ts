import { checkExtractorOptions, checkOptions } from '../arguments.js';
import { KeylightError } from '../error.js';
import { fileOf } from '../models.js';
import { checkSignal, copyOf, split } from '../worker/options.js';
import { cancellation, Queue } from '../worker/queue.js';
import { checkIterable, sendItems, type Items, type Label } from './items.js';
import type { Findings, Step } from './protocol.js';
import type { AnalyzedDocument, CollectionAnalysis, CollectionOptions } from './types.js';

export { KeylightError, type ErrorCode } from '../error.js';
export type * from '../types.js';
export type * from './types.js';

function checked(given: CollectionOptions) {
  const [signal, unsignalled] = split(given, 'signal');
  const [onProgress, unwatched] = split(unsignalled, 'onProgress');
  const [workerUrl, unplaced] = split(unwatched, 'workerUrl');
  const [model, options] = split(unplaced, 'model');
  checkOptions(options);
  checkExtractorOptions({ model });
  checkSignal(signal);
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new KeylightError('invalid-option', "The option 'onProgress' must be a function.");
  }
  const settings = copyOf({ ...options, style: options.style ?? 'tags' });
  return { signal, onProgress, workerUrl, model, options: settings };
}

function withIds({ documents, themes }: Findings, labels: Label[]): CollectionAnalysis {
  const idOf = (place: number) => (labels[place] as Label).id;
  return {
    documents: documents.map(({ tags, related, error }, place): AnalyzedDocument => ({
      ...(labels[place] as Label),
      tags,
      related: related.map(({ document, ...link }) => ({ id: idOf(document), ...link })),
      ...(error && { error: { code: error[0], message: error[1] } }),
    })),
    themes: themes.map(({ text, documents }) => ({ text, documents: documents.map(idOf) })),
  };
}

/** Tags, related documents and shared themes for many documents, computed on a worker thread. */
export async function analyzeCollection(
  items: Items,
  given: CollectionOptions = {},
): Promise<CollectionAnalysis> {
  checkIterable(items);
  const { signal, onProgress, workerUrl, model, options } = checked(given);
  const queue = new Queue<Step>({ file: await fileOf(model) }, workerUrl);
  const run = (step?: Step) => queue.run(step, signal);

  async function analyze(): Promise<CollectionAnalysis> {
    await run();
    const labels = await sendItems(items, (sources) => run({ call: 'add', sources }), signal);
    await run({ call: 'study', options });
    for (let done = 0; done < labels.length; done = (await run({ call: 'advance' })) as number) {
      onProgress?.(done, labels.length);
    }
    const findings = (await run({ call: 'finish' })) as Findings;
    onProgress?.(labels.length, labels.length);
    return withIds(findings, labels);
  }

  const ended = new AbortController();
  return new Promise<CollectionAnalysis>((resolve, reject) => {
    // The call must end at once, even while the caller's iterator keeps it waiting.
    signal?.addEventListener('abort', () => reject(cancellation(signal)), { signal: ended.signal });
    analyze().then(resolve, reject);
  }).finally(() => {
    ended.abort();
    queue.stop();
  });
}
