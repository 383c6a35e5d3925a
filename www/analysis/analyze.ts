import { createExtractor, type Document, type Keyphrase } from 'keylight/worker';
import type { WorkerExtractor } from 'keylight/worker';
import { chosenModel } from '../models/choice.js';
import { readDraft } from '../reading/draft.js';
import { edits, openedFile, state, type Analysis, type Phrase } from '../state.js';

let started: { key: unknown; worker: Promise<WorkerExtractor> } | undefined;

/** Starts the worker on first call, for each change of model, and again after a failed start. */
export function extractor(): Promise<WorkerExtractor> {
  const key = state.model === 'own' ? state.ownModel : state.model;
  if (started && started.key === key) return started.worker;
  void started?.worker.then(
    (earlier) => earlier.terminate(),
    () => undefined,
  );
  const worker = createExtractor({ model: chosenModel() }).catch((error: unknown) => {
    if (started?.worker === worker) started = undefined;
    throw error;
  });
  started = { key, worker };
  return worker;
}

/** Those of `texts` that the document has, with all their mentions. */
export async function findPhrases(document: Document, texts: string[]): Promise<Keyphrase[]> {
  if (texts.length === 0) return [];
  const { language, style } = state.settings;
  const options = { language, style, vocabulary: texts, top: texts.length };
  return (await extractor()).extract(document, options);
}

function tierOf(rank: number, count: number): Phrase['tier'] {
  if (rank < count * 0.3) return 'high';
  return rank < count * 0.6 ? 'middle' : 'low';
}

/** Analyses the open file, or else the draft, as they are at the time of the call. */
export async function analyze(): Promise<Analysis> {
  const { draft, readAs, settings } = state;
  const { added, dismissed } = edits();
  const file = openedFile();
  const { document, markup } = file
    ? { document: file.document, markup: undefined }
    : await readDraft(draft, readAs);
  const worker = await extractor();
  const [ranked, own, language] = await Promise.all([
    worker.extract(document, { ...settings, ignore: [...dismissed, ...added], explain: true }),
    findPhrases(document, added),
    settings.language === 'auto' ? worker.detectLanguage(document) : settings.language,
  ]);
  const phrases: Phrase[] = [
    ...own.map((phrase) => ({ ...phrase, tier: 'added' as const })),
    ...ranked.map((phrase, rank) => ({ ...phrase, tier: tierOf(rank, ranked.length) })),
  ];
  return { source: file?.document.text ?? draft, document, markup, language, phrases };
}
