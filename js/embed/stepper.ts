import { highlight, type ElementText } from '../highlight/index.js';
import type { Keyphrase } from '../types.js';
import { create } from './markup.js';

/** Scrolls every box around `range`, innermost first, so that it shows in each. */
function reveal(range: Range): void {
  range.startContainer.parentElement?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  // That may leave the words themselves out of sight, in a long paragraph or under a fixed header.
  const centre = (top: number, height: number, scroller: Element | Window) => {
    const place = range.getBoundingClientRect().top - top;
    if (place > height * 0.2 && place < height * 0.75) return;
    scroller.scrollBy({ top: place - height * 0.4, behavior: 'instant' });
  };
  for (let box = range.startContainer.parentElement; box; box = box.parentElement) {
    const scrolls = /auto|scroll/.test(getComputedStyle(box).overflowY);
    if (!scrolls || box === document.documentElement) continue;
    centre(box.getBoundingClientRect().top, box.clientHeight, box);
  }
  centre(0, innerHeight, window);
}

function unfold(range: Range): void {
  let details = range.startContainer.parentElement?.closest('details');
  for (; details; details = details.parentElement?.closest('details')) details.open = true;
}

/** Steps through one phrase's mentions. Its buttons float, as the list soon scrolls out of sight. */
export class Stepper {
  readonly element: HTMLElement;
  readonly #status = create('span', 'status');
  #at?: { text: ElementText; phrase: Keyphrase; mention: number };
  #erasers: (() => void)[] = [];

  constructor(onClose: () => void) {
    const button = (sign: string, label: string, run: () => void) => {
      const element = create('button', 'step', sign);
      Object.assign(element, { type: 'button', ariaLabel: label, onclick: run });
      return element;
    };
    this.#status.role = 'status';
    this.element = create(
      'div',
      'stepper',
      this.#status,
      button('↑', 'Previous mention', () => this.step(-1)),
      button('↓', 'Next mention', () => this.step(1)),
      button('✕', 'Back to the keyphrases', onClose),
    );
    // In the top layer, no transformed or clipped ancestor can trap it.
    this.element.popover = 'manual';
  }

  get phrase(): Keyphrase | undefined {
    return this.#at?.phrase;
  }

  /** Keeps the place if `phrase` is the one it was on, as after a new reading of the article. */
  point(text: ElementText, phrase: Keyphrase): void {
    const kept = this.#at?.phrase.text === phrase.text ? this.#at.mention : 0;
    this.#at = { text, phrase, mention: Math.min(kept, phrase.mentions.length - 1) };
    this.element.togglePopover?.(true);
    this.#paint();
  }

  step(by: number): void {
    if (!this.#at) return;
    const { text, phrase, mention } = this.#at;
    const { length } = phrase.mentions;
    this.#at.mention = (mention + by + length) % length;
    this.#paint();
    const span = phrase.mentions[this.#at.mention];
    const range = span && text.range(span);
    if (!range) return;
    unfold(range);
    reveal(range);
  }

  stop(): void {
    this.#at = undefined;
    if (this.element.isConnected) this.element.togglePopover?.(false);
    this.#paint();
  }

  #paint(): void {
    for (const erase of this.#erasers.splice(0)) erase();
    if (!this.#at) return;
    const { text, phrase, mention } = this.#at;
    const current = phrase.mentions.slice(mention, mention + 1);
    this.#erasers = [
      highlight(text, phrase.mentions, { name: 'keylight-chosen', priority: 1 }),
      highlight(text, current, { name: 'keylight-current', priority: 2 }),
    ];
    const status = `${phrase.text} · ${mention + 1}/${phrase.mentions.length}`;
    // A screen reader would read it again at each change to the article.
    if (status !== this.#status.textContent) this.#status.textContent = status;
  }
}
