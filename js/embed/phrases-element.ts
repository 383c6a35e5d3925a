import { KeylightError } from '../error.js';
import type { Keyphrase } from '../types.js';
import { startExtractor, type WorkerExtractor } from '../worker/extractor.js';
import { OPTION_ATTRIBUTES, optionsOf } from './attributes.js';
import { followArticle } from './follow.js';
import { ListElement } from './list-element.js';
import { PhraseList } from './phrase-list.js';

const USUAL_COUNT = 10;
/** A larger `top` is a bound that few articles reach. */
const MOST_RESERVED = 20;

/** One worker serves every element on the page, for each `worker` attribute. */
const extractors = new Map<string | undefined, Promise<WorkerExtractor>>();

function extractorAt(workerUrl: string | undefined): Promise<WorkerExtractor> {
  const extractor = extractors.get(workerUrl) ?? startExtractor({}, workerUrl);
  extractors.set(workerUrl, extractor);
  extractor.catch(() => extractors.delete(workerUrl));
  return extractor;
}

/** `<keylight-phrases>` lists an article's keyphrases and highlights them in it. */
export class PhrasesElement extends ListElement {
  static observedAttributes = [
    ...['for', 'exclude', 'link', 'label', 'highlight', 'worker'],
    ...Object.keys(OPTION_ATTRIBUTES),
  ];

  /** The latest results. Their offsets point into the `document` of the `keylight-results` event. */
  keyphrases: Keyphrase[] = [];

  protected async start(signal: AbortSignal): Promise<void> {
    const attribute = (name: string) => this.getAttribute(name) || undefined;
    const phrases = new PhraseList({
      label: attribute('label') ?? 'Keyphrases',
      link: this.getAttribute('link'),
      highlightsAll: attribute('highlight') !== 'chosen',
    });
    signal.addEventListener('abort', () => phrases.erase());
    phrases.reserve(this, Math.min(Number(attribute('top')) || USUAL_COUNT, MOST_RESERVED));
    this.show(phrases.element);
    let lastRead: string | undefined;
    for await (const text of followArticle(this, signal)) {
      try {
        if (!text) throw this.#notFound();
        const read = JSON.stringify(text.document);
        // The same words in new nodes need new paint, but no new analysis.
        const isNew = read !== lastRead;
        if (isNew) {
          const extractor = await extractorAt(attribute('worker'));
          const found = await extractor.extract(text.document, optionsOf(this));
          if (signal.aborted) return;
          [lastRead, this.keyphrases] = [read, found];
        }
        if (this.keyphrases.length === 0) this.show();
        else if (!phrases.element.isConnected) this.show(phrases.element);
        phrases.update(text, this.keyphrases);
        if (isNew)
          this.emit('keylight-results', { keyphrases: this.keyphrases, document: text.document });
      } catch (error) {
        if (signal.aborted) return;
        [lastRead, this.keyphrases] = [undefined, []];
        phrases.erase();
        this.fail(error);
        // Other text may succeed, but a wrong attribute would fail every time.
        if (error instanceof KeylightError && error.code === 'invalid-option') return;
      }
    }
  }

  #notFound(): KeylightError {
    const selector = JSON.stringify(this.getAttribute('for'));
    return new KeylightError('invalid-input', `No element matches for=${selector} yet.`);
  }
}
