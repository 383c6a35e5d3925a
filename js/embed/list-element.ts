import { messageOf } from '../error.js';
import { create } from './markup.js';
import { STYLE } from './style.js';

/** Frameworks import the module on the server too, where there are no elements. */
const Base = globalThis.HTMLElement ?? Object;

export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}

let sheet: CSSStyleSheet | undefined;

/**
 * What both elements share. Each does its work while it is on the page, starts over when an
 * attribute changes, and shows its own children until it has results or after it fails.
 */
export abstract class ListElement extends Base {
  readonly #root = this.attachShadow({ mode: 'open' });
  #work?: AbortController;

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.show();
  }

  /** Runs until `signal` aborts, and must then leave nothing behind. */
  protected abstract start(signal: AbortSignal): Promise<void>;

  connectedCallback(): void {
    this.#work?.abort();
    const { signal } = (this.#work = new AbortController());
    // Waiting a moment lets a script set several attributes for the price of one start.
    Promise.resolve()
      .then(() => (signal.aborted ? undefined : this.start(signal)))
      .catch((error: unknown) => signal.aborted || this.fail(error));
  }

  disconnectedCallback(): void {
    this.#work?.abort();
    this.#work = undefined;
  }

  attributeChangedCallback(_: string, before: string | null, after: string | null): void {
    if (this.#work && before !== after) this.connectedCallback();
  }

  /** With nothing to show, the element's own children show. */
  protected show(...content: Node[]): void {
    this.#root.replaceChildren(...(content.length ? content : [create('slot', '')]));
  }

  protected emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Never throws, so the host's own error handlers hear nothing. */
  protected fail(error: unknown): void {
    this.show();
    console.warn(`<${this.localName}>: ${messageOf(error)}`);
    this.emit('keylight-error', { error });
  }
}
