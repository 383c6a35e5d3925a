// A row must not move from under the pointer, so a click leaves the cards above it open.
import { chosen, state, watch } from '../state.js';

export interface OpenCard {
  mention: number;
  showsWhy: boolean;
}

/** The phrase that was last clicked in the list, and by phrase the cards that were open above it. */
let clicked: { text?: string; above: Map<string, OpenCard> } | undefined;

/** Whether the chosen phrase is the one under the pointer. Any other choice tidies the list. */
export const isHeld = () => clicked !== undefined && clicked.text === state.choice?.text;

export const cardLeftOpen = (text: string) => (isHeld() ? clicked?.above.get(text) : undefined);

export function holdClickedRow(results: HTMLElement): void {
  const note = ({ target, detail }: MouseEvent) => {
    const control = (target as Element).closest('.phrase, .detail button');
    const item = control?.closest<HTMLElement>('.phrases > li');
    // A click from the keyboard has no pointer to stay under.
    if (!item?.parentElement || detail === 0) return;
    const items = [...item.parentElement.children] as HTMLElement[];
    const above = new Map<string, OpenCard>();
    for (const other of items.slice(0, items.indexOf(item))) {
      const { text = '' } = other.dataset;
      const choice = chosen();
      const mention = choice?.phrase.text === text ? choice.mention : cardLeftOpen(text)?.mention;
      const showsWhy = other.querySelector('details[open]') !== null;
      if (mention !== undefined) above.set(text, { mention, showsWhy });
    }
    clicked = { text: item.dataset.text, above };
    const inSight = innerHeight - item.parentElement.getBoundingClientRect().top;
    // Were the list to shrink as the cards below close, it would scroll.
    results.style.setProperty('--held', `${Math.min(item.parentElement.offsetHeight, inSight)}px`);
  };
  const release = () => {
    clicked = undefined;
    results.style.removeProperty('--held');
  };
  results.addEventListener('click', note, { capture: true });
  watch(['choice'], () => isHeld() || release());
  watch(['analysis', 'view'], release);
}
