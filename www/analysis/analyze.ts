import type { AnalyzedDocument } from 'keylight/collection';
import { createExtractor, type Document, type Keyphrase } from 'keylight/worker';
import type { WorkerExtractor } from 'keylight/worker';
import { cardOf } from '../collection/shown.js';
import { chosenModel } from '../models/choice.js';
import type { Phrase } from '../phrase.js';
import { readDraft } from '../reading/draft.js';
import { edits, openedFile, showsPost, state, type Analysis } from '../state.js';
import { holdsAll } from './spans.js';
import { occurrences } from './words.js';

/** A card's phrase has reasons to show if it is among this many of its document's own. */
const EXPLAINED = 120;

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

function tierOf(rank: number, count: number): Phrase['tier'] {
  if (rank < count * 0.3) return 'high';
  return rank < count * 0.6 ? 'middle' : 'low';
}

/** Those of `texts` that the document has, in the same order and with all their mentions. */
export async function findPhrases(document: Document, texts: string[]): Promise<Keyphrase[]> {
  if (texts.length === 0) return [];
  const { language, style } = state.settings;
  const options = { language, style, vocabulary: texts, top: texts.length, minScore: 0 };
  const found = await (await extractor()).extract(document, options);
  return texts
    .map((text) => found.find((phrase) => phrase.text === text) ?? verbatim(document, text))
    .filter(({ mentions }) => mentions.length > 0);
}

/** The ranking passes over some words, such as grey ones, that the user may still want. */
const verbatim = (document: Document, text: string): Keyphrase => ({
  text,
  type: 'term',
  score: 0,
  mentions: occurrences(document.text, text),
});

/** A post's phrases are those of its card. */
async function cardPhrases(document: Document, card: AnalyzedDocument): Promise<Keyphrase[]> {
  if (card.error) throw new Error(card.error.message);
  const scores = new Map(card.tags.map(({ text, score }) => [text, score]));
  const wanted = [...scores.keys()].filter((text) => !edits().added.includes(text));
  const options = { ...state.settings, top: EXPLAINED, minScore: 0, explain: true };
  const [found, alone] = await Promise.all([
    findPhrases(document, wanted),
    (await extractor()).extract(document, options),
  ]);
  return found.map((phrase) => {
    // Only extraction knows a phrase's reasons, and the mentions of its acronym.
    const fuller = alone.find(({ mentions }) => holdsAll(mentions, phrase.mentions));
    const { text, score } = phrase;
    return { ...(fuller ?? phrase), text, score: scores.get(text) ?? score };
  });
}

/** The theme that led to a post is one of its phrases: a listed one in other words, or one more. */
async function withTheme(document: Document, phrases: Phrase[], words: string): Promise<Phrase[]> {
  const [[theme], dismissed] = await Promise.all([
    findPhrases(document, [words]),
    findPhrases(document, edits().dismissed),
  ]);
  if (!theme) return phrases;
  const isTheme = ({ mentions }: Keyphrase) => holdsAll(mentions, theme.mentions);
  const listed = phrases.find(isTheme);
  if (listed) return phrases.map((each) => (each === listed ? { ...each, alias: words } : each));
  return dismissed.some(isTheme) ? phrases : [...phrases, { ...theme, tier: 'low' }];
}

/** Analyses the open file, or else the draft, as they are at the time of the call. */
export async function analyze(): Promise<Analysis> {
  const { draft, readAs, settings, themeWords } = state;
  const { added, dismissed } = edits();
  const file = openedFile();
  const card = file && showsPost() && cardOf(file.name);
  const { document, markup } = file
    ? { document: file.document, markup: undefined }
    : await readDraft(draft, readAs);
  const worker = await extractor();
  const [ranked, own, language] = await Promise.all([
    card
      ? cardPhrases(document, card)
      : worker.extract(document, { ...settings, ignore: [...dismissed, ...added], explain: true }),
    findPhrases(document, added),
    settings.language === 'auto' ? worker.detectLanguage(document) : settings.language,
  ]);
  let phrases: Phrase[] = [
    ...own.map((phrase) => ({ ...phrase, score: 1, tier: 'added' as const })),
    ...ranked.map((phrase, rank) => ({ ...phrase, tier: tierOf(rank, ranked.length) })),
  ];
  if (card && state.theme && themeWords) phrases = await withTheme(document, phrases, themeWords);
  return { source: file?.document.text ?? draft, document, markup, language, phrases };
}
