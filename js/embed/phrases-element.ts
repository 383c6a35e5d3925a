import { KeylightError } from '../error.js';
import { ElementText } from '../highlight/index.js';
import type { Keyphrase } from '../types.js';
import { startExtractor, type WorkerExtractor } from '../worker/extractor.js';
import { followArticle } from './article.js';
import { OPTION_ATTRIBUTES, optionsOf } from './attributes.js';
import { ListElement } from './list-element.js';
import { PhraseList } from './phrase-list.js';

/** One worker serves every element on the page, for each `worker` attribute. */
const extractors = new Map<string | undefined, Promise<WorkerExtractor>>();

function extractorAt(workerUrl: string | undefined): Promise<WorkerExtractor> {
  const extractor = extractors.get(workerUrl) ?? startExtractor({}, workerUrl);
  extractors.set(workerUrl, extractor);
  extractor.catch(() => extractors.delete(workerUrl));
  return extractor;
}

/** `<keylight-phrases for="article">` lists an article's keyphrases and highlights them in it. */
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
    let lastRead: string | undefined;
    for await (const article of followArticle(this, signal)) {
      try {
        if (!article) throw this.#notFound();
        const text = new ElementText(article, { exclude: attribute('exclude') });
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
        else if (!phrases.nodes[0]?.isConnected) this.show(...phrases.nodes);
        phrases.update(text, this.keyphrases);
        if (isNew)
          this.emit('keylight-results', { keyphrases: this.keyphrases, document: text.document });
      } catch (error) {
        if (signal.aborted) return;
        [lastRead, this.keyphrases] = [undefined, []];
        phrases.erase();
        this.fail(error);
        // Other text may succeed, but a wrong attribute or a blocked worker would fail every time.
        const code = error instanceof KeylightError && error.code;
        if (code === 'invalid-option' || code === 'unavailable') return;
      }
    }
  }

  #notFound(): KeylightError {
    const selector = JSON.stringify(this.getAttribute('for'));
    return new KeylightError('invalid-input', `No element matches for=${selector} yet.`);
  }
}
