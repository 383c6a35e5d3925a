import {
  anyString,
  checkedDocument,
  checkRules,
  MODEL_RULES,
  OPTION_RULES,
  type Rule,
} from '../../arguments.js';
import { KeylightError } from '../../error.js';
import type { Document } from '../../types.js';
import { JOB_RULES, runJob, type RunStep } from '../../worker/job.js';
import { copyOf } from '../../worker/options.js';
import { STEP_SIZE } from '../protocol.js';
import { compareGroups } from './groups.js';
import { checkedItem, itemsOf } from './items.js';
import type { FlatTheme, Refusal, ThemeStep } from './protocol.js';
import type { CountedTheme, SkippedDocument, ThemeOptions, Themes, ThemeSource } from './types.js';

/** How many of all the themes a group's own are chosen from. */
const COMPARED = 2000;

const { top, language, maxWords, ignore, stopWords, boost, vocabulary } = OPTION_RULES;
const RULES: Record<keyof ThemeOptions, Rule> = {
  ...{ top, language, maxWords, ignore, stopWords, boost, vocabulary },
  ...{ by: anyString, textField: anyString, titleField: anyString, idField: anyString },
  ...MODEL_RULES,
  ...JOB_RULES,
};

/** What is kept of each document. `groups` is as `compareGroups` takes it. */
interface SentDocuments {
  ids: (string | undefined)[];
  groups: (string | undefined)[];
  skipped: SkippedDocument[];
}

async function sendAll(
  items: ReturnType<typeof itemsOf>,
  run: RunStep<ThemeStep>,
  { signal, onProgress }: ThemeOptions,
): Promise<SentDocuments> {
  const { ids, groups, skipped }: SentDocuments = { ids: [], groups: [], skipped: [] };
  let [batch, size] = [[] as Document[], 0];
  function skip(document: number, code: SkippedDocument['code'], message: string): void {
    if (groups[document] !== undefined)
      skipped.push({ document, id: ids[document], code, message });
    groups[document] = undefined;
  }
  async function send(): Promise<void> {
    const first = ids.length - batch.length;
    const refusals = (await run({ call: 'read-texts', documents: batch })) as Refusal[];
    for (const [place, code, message] of refusals) skip(first + place, code, message);
    [batch, size] = [[], 0];
  }
  for await (const given of items) {
    if (signal?.aborted) break;
    const { input, id, group = '' } = checkedItem(given, ids.length);
    const place = ids.push(id) - 1;
    groups.push(group);
    let document: Document = { text: '' };
    try {
      document = checkedDocument(input);
    } catch (error) {
      const { code, message } = error as KeylightError;
      if (code !== 'too-large') throw new KeylightError(code, `Item ${place}: ${message}`);
      skip(place, code, message);
    }
    if (!/\S/.test(document.text)) groups[place] = undefined;
    batch.push(document);
    if ((size += document.text.length) < STEP_SIZE) continue;
    await send();
    onProgress?.(ids.length, Array.isArray(items) ? items.length : Infinity);
  }
  await send();
  return { ids, groups, skipped: skipped.sort((a, b) => a.document - b.document) };
}

function counted(
  { text, score, variants, mentions: flat }: FlatTheme,
  { ids }: SentDocuments,
): CountedTheme {
  const mentions = Array.from({ length: flat.length / 3 }, (_, at) => {
    const [document, start, end] = flat.slice(3 * at, 3 * at + 3) as [number, number, number];
    const id = ids[document];
    return id === undefined ? { document, start, end } : { document, id, start, end };
  });
  return { text, count: mentions.length, score, variants, mentions };
}

/** What many documents speak of and which of them do, computed on a worker thread. */
export async function findThemes(source: ThemeSource, given: ThemeOptions = {}): Promise<Themes> {
  checkRules(given, RULES);
  const { signal, onProgress, workerUrl, model, top = 20, ...rest } = given;
  const { by, textField, titleField, idField, ...controls } = rest;
  const items = itemsOf(source, { by, textField, titleField, idField });
  const options = copyOf(controls);
  return runJob({ model, signal, workerUrl }, async (run: RunStep<ThemeStep>) => {
    await run({ call: 'start-themes', options });
    const sent = await sendAll(items, run, { signal, onProgress });
    const isGrouped = sent.groups.some(Boolean);
    const wanted = isGrouped ? Math.max(top, COMPARED) : top;
    const found = (await run({ call: 'list-themes', top: wanted })) as FlatTheme[];
    const all = found.map((theme) => counted(theme, sent));
    onProgress?.(sent.ids.length, sent.ids.length);
    return {
      documents: sent.groups.filter((group) => group !== undefined).length,
      themes: all.slice(0, top).sort((a, b) => b.count - a.count),
      groups: compareGroups(all, sent.groups, top),
      skipped: sent.skipped,
    };
  });
}
