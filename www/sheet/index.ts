// Shows the draft or the open file, and keeps its marks in step with the analysis.
import type { Span } from 'keylight/worker';
import { firstEndingAfter, followEdit } from '../analysis/spans.js';
import { chosen, openedFile, showsDraft, state, update, watch } from '../state.js';
import { offerAdding } from './adding.js';
import { strengthOf, type Marking } from './marks.js';
import type { Surface } from './surface.js';
import { documentToRead, TextSurface } from './text-surface.js';

const text = new TextSurface(chooseAt);
let surface: Surface = text;
let marking: Marking = { phrases: [] };

function surfaceFor(): Surface {
  return (!state.showsText && openedFile()?.pdf?.surface) || text;
}

/** Until the next analysis arrives, the last one's marks move with the text. */
function currentMarking(): Marking {
  const { analysis, draft } = state;
  const read = documentToRead();
  if (!analysis) return { phrases: [], skip: read?.skip, markup: read?.markup };
  let { phrases } = analysis;
  let { skip, markup }: Omit<Marking, 'phrases'> = analysis.document;
  if (!read && analysis.source !== draft) {
    const follow = followEdit(analysis.source, draft);
    phrases = phrases.map((phrase) => ({ ...phrase, mentions: phrase.mentions.map(follow) }));
    [skip, markup] = [skip?.map(follow), markup?.map(follow)];
  }
  const choice = chosen();
  const phrase = choice && phrases[analysis.phrases.indexOf(choice.phrase)];
  const current = choice && phrase?.mentions[choice.mention];
  return { phrases, skip, markup, chosen: phrase, current };
}

/** What is on the desk: a file, the overview or the draft. */
let shown: unknown;

function refresh(): void {
  const [next, subject] = [surfaceFor(), openedFile() ?? showsDraft()];
  let place = subject === shown ? undefined : 0;
  if (next !== surface) {
    place ??= surface.place();
    surface.element.hidden = true;
    next.element.hidden = false;
  }
  [surface, shown, marking] = [next, subject, currentMarking()];
  surface.paint(marking);
  if (place !== undefined) surface.goTo(place);
}

/** Chooses the mention that is marked at `offset`, without moving the page under the pointer. */
export function chooseAt(offset: number): void {
  const hits = marking.phrases.flatMap((phrase) => {
    const mention = firstEndingAfter(phrase.mentions, offset);
    const span = phrase.mentions[mention];
    if (!span || span.start > offset) return [];
    const strength = strengthOf(phrase === marking.chosen ? 'chosen' : phrase.tier);
    return [{ text: phrase.text, mention, strength, length: span.end - span.start }];
  });
  const [hit] = hits.sort((a, b) => b.strength - a.strength || b.length - a.length);
  update({ choice: hit && { text: hit.text, mention: hit.mention, reveal: false } });
}

export const shareOf = (span: Span) =>
  surface.shareOf?.(span) ?? span.start / (state.analysis?.document.text.length ?? 1);

export const currentPlace = () => surface.place();

/** `place` is the offset to start reading at. */
export function showSheet(place: number): void {
  watch(['draft', 'files', 'opened', 'analysis', 'choice', 'showsText'], refresh);
  // A choice can be made before the analysis that has its phrase. It is revealed once.
  let revealed: unknown;
  watch(['choice', 'analysis'], () => {
    if (!state.choice?.reveal || state.choice === revealed || !marking.current) return;
    revealed = state.choice;
    surface.reveal(marking.current);
  });
  offerAdding(() => surface.selectedText());
  surface.goTo(place);
  // On a touch screen the keyboard would cover the samples.
  const isTouch = matchMedia('(pointer: coarse)').matches;
  if (!state.draft && showsDraft() && !isTouch) text.editor.focusAt(0);
}
