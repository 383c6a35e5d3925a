// Defines <keylight-tags> alone, for sites that need no WebAssembly.
import { define } from './list-element.js';
import { TagsElement } from './tags-element.js';

export type { TagsElement };
export type { SitePage } from './site-file.js';

declare global {
  interface HTMLElementTagNameMap {
    'keylight-tags': TagsElement;
  }
}

define('keylight-tags', TagsElement);
