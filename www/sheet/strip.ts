import { showMention } from '../actions.js';
import { byId, h } from '../dom.js';
import { chosen, watch } from '../state.js';
import { shareOf } from './index.js';

/** Mentions closer together than one part in this many share a tick. */
const SLOTS = 160;

/** Shows beside the scroll bar where the chosen phrase occurs. The stepper does this for keyboards. */
export function showStrip(): void {
  watch(['analysis', 'choice', 'showsText'], () => {
    const choice = chosen();
    const slots = new Map<number, number>();
    choice?.phrase.mentions.forEach((span, index) => {
      const slot = Math.floor(shareOf(span) * SLOTS);
      if (!slots.has(slot) || index === choice.mention) slots.set(slot, index);
    });
    const ticks = Array.from(slots, ([slot, index]) => {
      const tick = h('span', {
        class: index === choice?.mention ? 'current' : undefined,
        onclick: () => choice && showMention(choice.phrase.text, index),
      });
      tick.style.top = `${(slot / SLOTS) * 100}%`;
      return tick;
    });
    byId('strip').replaceChildren(...ticks);
  });
}
