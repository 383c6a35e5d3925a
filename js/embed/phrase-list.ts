import { highlight, type ElementText } from '../highlight/index.js';
import type { Keyphrase, Span } from '../types.js';
import { button, create, list, tagLink } from './markup.js';
import { slugOf } from './slug.js';
import { Stepper } from './stepper.js';

export interface ListSettings {
  label: string;
  /** With a template, phrases are links; without, they are buttons that step. */
  link: string | null;
  highlightsAll: boolean;
}

/** The width of an average entry with its gap, in units of the host's font size. */
const ENTRY_EMS = 8;

/** The phrases of an article, as a list and as paint on the article. */
export class PhraseList {
  readonly element = create('div', 'space');
  readonly #list: HTMLElement;
  readonly #stepper = new Stepper((phrase, goesBack) => {
    if (goesBack) this.#entries.get(phrase.text)?.focus();
    this.#paint();
  });
  #entries = new Map<string, HTMLElement>();
  #found?: { text: ElementText; phrases: Keyphrase[] };
  #erase?: () => void;

  constructor(private readonly settings: ListSettings) {
    this.#list = list('list', settings.label, []);
  }

  /** Takes the room that `count` entries will need, so that their arrival moves nothing. */
  reserve(host: Element, count: number): void {
    const perRow = host.clientWidth / parseFloat(getComputedStyle(host).fontSize) / ENTRY_EMS;
    const rows = perRow > 0 ? Math.ceil(count / Math.max(perRow, 1)) : 1;
    this.element.style.setProperty('--keylight-rows', String(rows));
    this.element.replaceChildren(create('slot', ''));
  }

  update(text: ElementText, phrases: Keyphrase[]): void {
    if (!this.#list.parentNode) this.element.replaceChildren(this.#list, this.#stepper.element);
    this.#found = { text, phrases };
    this.#relist(phrases.map((phrase) => phrase.text));
    this.#stepper.follow(text, phrases);
    this.#paint();
  }

  erase(): void {
    this.#stepper.close();
    this.#erase?.();
  }

  /** Entries are kept, so that a change to the article does not cost a reader the focus. */
  #relist(texts: string[]): void {
    if (texts.join('\n') === [...this.#entries.keys()].join('\n')) return;
    const focused = this.#list.querySelector<HTMLElement>(':focus');
    this.#entries = new Map(
      texts.map((text) => [text, this.#entries.get(text) ?? this.#entry(text)]),
    );
    this.#list.replaceChildren(...list('', '', [...this.#entries.values()]).children);
    focused?.focus({ preventScroll: true });
  }

  #entry(text: string): HTMLElement {
    if (this.settings.link) return tagLink(this.settings.link, text, slugOf(text));
    return button('phrase', text, () => {
      const phrase = this.#found?.phrases.find((each) => each.text === text);
      if (phrase && this.#found) this.#stepper.choose(this.#found.text, phrase);
      this.#paint();
    });
  }

  #paint(): void {
    const chosen = this.#stepper.phrase;
    for (const [text, entry] of this.#entries) {
      entry.part.toggle('chosen', text === chosen?.text);
      entry.setAttribute('aria-current', String(text === chosen?.text));
    }
    this.#erase?.();
    if (!this.#found || !this.settings.highlightsAll) return;
    const { text, phrases } = this.#found;
    // The tints are translucent, and the chosen one would mix with this one to grey.
    const isChosen = new Uint8Array(text.document.text.length);
    for (const { start, end } of chosen?.mentions ?? []) isChosen.fill(1, start, end);
    const isClear = ({ start, end }: Span) => !isChosen.subarray(start, end).includes(1);
    this.#erase = highlight(text, phrases.flatMap(({ mentions }) => mentions).filter(isClear));
  }
}
