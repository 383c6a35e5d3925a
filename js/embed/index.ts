// Defines <keylight-phrases> and <keylight-tags>.
import { define } from './list-element.js';
import { PhrasesElement } from './phrases-element.js';
import { TagsElement } from './tags-element.js';

export type { PhrasesElement };
export type * from './tags.js';

declare global {
  interface HTMLElementTagNameMap {
    'keylight-phrases': PhrasesElement;
  }
}

define('keylight-phrases', PhrasesElement);
define('keylight-tags', TagsElement);
