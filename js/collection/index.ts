import { checkRules, MODEL_RULES, flag, OPTION_RULES } from '../arguments.js';
import { checkIterable, JOB_RULES, runJob, type RunStep } from '../worker/job.js';
import { copyOf } from '../worker/options.js';
import { sendItems, type Items, type Label } from './items.js';
import type { Findings, Step } from './protocol.js';
import type { AnalyzedDocument, CollectionAnalysis, CollectionOptions } from './types.js';

export { KeylightError, type ErrorCode } from '../error.js';
export type * from '../types.js';
export { contextOf } from './themes/context.js';
export { compareGroups } from './themes/groups.js';
export { findThemes } from './themes/index.js';
export type * from './themes/types.js';
export type * from './types.js';

const RULES = { ...OPTION_RULES, ...MODEL_RULES, ...JOB_RULES, newTags: flag };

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
  checkIterable(items, 'items', '{ id, input, tags }');
  checkRules(given, RULES);
  const { signal, onProgress, workerUrl, model, newTags = true, ...settings } = given;
  const options = copyOf({ ...settings, style: settings.style ?? 'tags' });
  return runJob({ model, signal, workerUrl }, async (run: RunStep<Step>) => {
    const labels = await sendItems(items, (sources) => run({ call: 'add', sources }), signal);
    await run({ call: 'study', options, newTags });
    for (let done = 0; done < labels.length; done = (await run({ call: 'advance' })) as number) {
      onProgress?.(done, labels.length);
    }
    const findings = (await run({ call: 'finish' })) as Findings;
    onProgress?.(labels.length, labels.length);
    return withIds(findings, labels);
  });
}
