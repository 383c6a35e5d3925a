import { highlight, type ElementText } from '../highlight/index.js';
import type { Keyphrase, Span } from '../types.js';
import { button, create } from './markup.js';
import { canBeSeen, reveal } from './sight.js';

interface Place {
  text: ElementText;
  phrase: Keyphrase;
  /** Nothing, if no mention can be seen. */
  mention?: Span;
  /** The mention's range, which follows changes to the DOM. */
  range?: Range;
}

/** A page has one open stepper at most. */
let closeOpenStepper: (() => void) | undefined;

/** Steps through one phrase's mentions. Its buttons float, as the list soon scrolls out of sight. */
export class Stepper {
  readonly element: HTMLElement;
  readonly #status = create('span', 'status');
  readonly #next: HTMLElement;
  #at?: Place;
  #erasers: (() => void)[] = [];
  #listening?: AbortController;

  /** `onClose` hears of the phrase, and whether the reader asked to go back to the list. */
  constructor(private readonly onClose: (phrase: Keyphrase, goesBack: boolean) => void) {
    const control = (sign: string, label: string, run: () => void) => {
      const element = button('step', sign, run);
      element.setAttribute('aria-label', label);
      return element;
    };
    this.#status.setAttribute('role', 'status');
    this.#next = control('↓', 'Next mention', () => this.step(1));
    this.element = create(
      'div',
      'stepper',
      this.#status,
      control('↑', 'Previous mention', () => this.step(-1)),
      this.#next,
      control('✕', 'Back to the keyphrases', () => this.close(true)),
    );
    this.element.hidden = true;
    // In the top layer, where a browser has one, no transformed or clipped ancestor can trap it.
    this.element.setAttribute('popover', 'manual');
    this.element.addEventListener('keydown', (event) => {
      const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      this.step(by);
    });
  }

  get phrase(): Keyphrase | undefined {
    return this.#at?.phrase;
  }

  /** Goes to the first mention of `phrase`, or to the next if it is the chosen one already. */
  choose(text: ElementText, phrase: Keyphrase): void {
    if (!this.#at) this.#open();
    if (this.#at?.phrase !== phrase) this.#at = { text, phrase };
    this.step(1);
    this.#next.focus({ preventScroll: true });
  }

  step(by: number): void {
    if (!this.#at) return;
    const { text, phrase, mention } = this.#at;
    const stops = stopsOf(this.#at);
    const from = mention?.start ?? -1;
    const next =
      by > 0
        ? (stops.find(({ start }) => start > from) ?? stops[0])
        : (stops.findLast(({ start }) => start < from) ?? stops.at(-1));
    const range = next && text.range(next);
    this.#show({ text, phrase, mention: next, range }, stops);
    if (!range) return;
    reveal(range);
    // Where nothing can be painted, the selection shows the place.
    const { startContainer, startOffset, endContainer, endOffset } = range;
    if (!('Highlight' in globalThis))
      getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
  }

  /** After a new reading, keeps its place if those words are still in the article, and else closes. */
  follow(text: ElementText, phrases: Keyphrase[]): void {
    if (!this.#at) return;
    const { phrase: before, range, text: old, mention: was } = this.#at;
    const phrase = phrases.find((each) => each.text === before.text);
    const isSame = text.document.text === old.document.text;
    const kept =
      range && !range.collapsed
        ? text.offsetAt(range.startContainer, range.startOffset)
        : undefined;
    const stops = phrase ? stopsOf({ text, phrase }) : [];
    const mention = stops.find(({ start }) => start === (isSame ? was?.start : kept));
    if (phrase && mention) this.#show({ text, phrase, mention, range: text.range(mention) }, stops);
    else this.close();
  }

  close(goesBack = false): void {
    const phrase = this.phrase;
    if (!phrase) return;
    closeOpenStepper = this.#at = undefined;
    this.#listening?.abort();
    this.#toggle(false);
    this.#erase();
    this.onClose(phrase, goesBack);
  }

  #open(): void {
    closeOpenStepper?.();
    closeOpenStepper = () => this.close();
    this.#toggle(true);
    const { signal } = (this.#listening = new AbortController());
    const onKey = ({ key, defaultPrevented, target }: KeyboardEvent) => {
      // A reader who is typing elsewhere stays there.
      const isTyping = (target as Element).matches?.('input, textarea, select, [contenteditable]');
      if (key === 'Escape' && !defaultPrevented) this.close(!isTyping);
    };
    addEventListener('keydown', onKey, { signal });
  }

  #toggle(isOpen: boolean): void {
    this.element.hidden = !isOpen;
    // eslint-disable-next-line tscompat/tscompat -- older browsers show it without the top layer
    if (this.element.isConnected) this.element.togglePopover?.(isOpen);
  }

  #erase(): void {
    for (const erase of this.#erasers.splice(0)) erase();
  }

  #show(place: Place, stops: Span[]): void {
    const { text, phrase, mention } = (this.#at = place);
    this.#erase();
    this.#erasers = [
      highlight(text, phrase.mentions, { name: 'keylight-chosen', priority: 1 }),
      highlight(text, mention ? [mention] : [], { name: 'keylight-current', priority: 2 }),
    ];
    const status = `${phrase.text} · ${mention ? stops.indexOf(mention) + 1 : 0}/${stops.length}`;
    // A screen reader would read it again at each change to the article.
    if (status !== this.#status.textContent) this.#status.textContent = status;
  }
}

/** The mentions that a reader can be shown just now. */
function stopsOf({ text, phrase }: Place): Span[] {
  return phrase.mentions.filter((span) => {
    const range = text.range(span);
    return range && canBeSeen(range);
  });
}
