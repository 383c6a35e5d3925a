// Checks the caller's items and gathers them into batches for the worker.
import { checkedDocument } from '../arguments.js';
import { KeylightError } from '../error.js';
import { STEP_SIZE, type Source } from './protocol.js';
import type { AnalyzedDocument, CollectionItem } from './types.js';

export type Items = Iterable<CollectionItem> | AsyncIterable<CollectionItem>;

/** What is known of a document before its analysis. */
export type Label = Pick<AnalyzedDocument, 'id' | 'title' | 'error'>;

const invalid = (message: string) => new KeylightError('invalid-input', message);

function checkItem(item: Partial<CollectionItem> | null | undefined, ids: Set<string>): void {
  if (typeof item?.id !== 'string') {
    throw invalid(`Item ${ids.size} must be { id, input, tags }, with a string as its id.`);
  }
  const { id, tags = [] } = item;
  if (ids.has(id)) throw invalid(`Two items have the id "${id}". Give each its own.`);
  if (!Array.isArray(tags) || ![...tags].every((tag) => typeof tag === 'string')) {
    throw invalid(`The tags of "${id}" must be an array of strings.`);
  }
  ids.add(id);
}

/** An input that is refused keeps its place as an empty document. */
function sourceOf({ id, input, tags = [] }: CollectionItem): [Label, Source] {
  try {
    const document = checkedDocument(input);
    const title = typeof input === 'string' ? undefined : input.title;
    return [title ? { id, title } : { id }, { document, tags: [...tags] }];
  } catch (error) {
    const { code, message } = error as KeylightError;
    return [
      { id, error: { code, message } },
      { document: { text: '' }, tags: [] },
    ];
  }
}

/** Takes items one at a time, so that the caller need not hold them all. */
export async function sendItems(
  items: Items,
  send: (sources: Source[]) => Promise<unknown>,
  signal: AbortSignal | undefined,
): Promise<Label[]> {
  const [ids, labels] = [new Set<string>(), [] as Label[]];
  let [batch, size] = [[] as Source[], 0];
  for await (const item of items) {
    if (signal?.aborted) break;
    checkItem(item, ids);
    const [label, source] = sourceOf(item);
    labels.push(label);
    batch.push(source);
    size += source.document.text.length;
    if (size < STEP_SIZE) continue;
    await send(batch);
    [batch, size] = [[], 0];
  }
  await send(batch);
  return labels;
}
