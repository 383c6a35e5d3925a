import { restorePhrase } from '../corrections.js';
import { button, firstClick, h } from '../dom.js';
import { icon } from '../icons.js';
import { edits } from '../state.js';

/** The dismissed phrases, each a button that brings it back. */
export function dismissedPhrases(): HTMLElement | undefined {
  const chips = edits().dismissed.map((text, place) =>
    button(
      {
        class: 'chip',
        translate: 'no',
        title: 'Restore',
        'aria-label': `Restore ${text}`,
        'data-key': `restore ${place}`,
        onclick: firstClick(() => restorePhrase(text)),
      },
      icon('restore'),
      text,
    ),
  );
  if (chips.length === 0) return undefined;
  return h('div', { class: 'dismissed' }, h('h3', {}, 'Dismissed'), ...chips);
}
