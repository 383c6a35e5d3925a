import { highlight, type ElementText } from '../highlight/index.js';
import { slugOf } from './slug.js';
import type { Keyphrase } from '../types.js';
import { create, list, tagLink } from './markup.js';
import { Stepper } from './stepper.js';

export interface ListSettings {
  label: string;
  /** With a template, phrases are links; without, they are buttons that step. */
  link: string | null;
  highlightsAll: boolean;
}

/** The phrases of an article, as a list and as paint on the article. */
export class PhraseList {
  readonly nodes: HTMLElement[];
  readonly #list: HTMLElement;
  readonly #stepper = new Stepper(() => this.#close());
  #entries = new Map<string, HTMLElement>();
  #found?: { text: ElementText; phrases: Keyphrase[] };
  #erase?: () => void;

  constructor(private readonly settings: ListSettings) {
    this.#list = list('list', settings.label, []);
    this.nodes = [this.#list, this.#stepper.element];
    for (const node of this.nodes) {
      node.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#close());
    }
  }

  update(text: ElementText, phrases: Keyphrase[]): void {
    this.#found = { text, phrases };
    this.#erase?.();
    const painted = this.settings.highlightsAll ? phrases : [];
    this.#erase = highlight(
      text,
      painted.flatMap(({ mentions }) => mentions),
    );
    this.#relist(phrases.map((phrase) => phrase.text));
    this.#point(this.#stepper.phrase?.text);
  }

  erase(): void {
    this.#erase?.();
    this.#point(undefined);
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
    const button = create('button', 'phrase', text);
    button.type = 'button';
    button.onclick = () => {
      const again = this.#stepper.phrase?.text === text;
      this.#point(text);
      this.#stepper.step(again ? 1 : 0);
    };
    return button;
  }

  #point(chosen: string | undefined): void {
    const phrase = this.#found?.phrases.find(({ text }) => text === chosen);
    if (phrase && this.#found) this.#stepper.point(this.#found.text, phrase);
    else this.#stepper.stop();
    for (const [text, entry] of this.#entries) {
      entry.part.toggle('chosen', text === chosen);
      entry.ariaCurrent = text === chosen ? 'true' : null;
    }
  }

  #close(): void {
    this.#entries.get(this.#stepper.phrase?.text ?? '')?.focus();
    this.#point(undefined);
  }
}
