import { KeylightError } from '../error.js';

/** Strings become text, never markup. */
export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  part: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (part) element.setAttribute('part', part);
  element.append(...children);
  return element;
}

export function button(part: string, text: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(create('button', part, text), { type: 'button', onclick });
}

export function list(part: string, label: string, entries: HTMLElement[]): HTMLElement {
  const element = create('ul', part, ...entries.map((entry) => create('li', 'item', entry)));
  element.setAttribute('aria-label', label);
  return element;
}

/** Addresses come from files and from the page's text, so one that would run a script is refused. */
export function link(part: string, text: string, address: string): HTMLElement {
  const anchor = create('a', part, text);
  anchor.href = address;
  if (['http:', 'https:', location.protocol].includes(anchor.protocol)) return anchor;
  throw new KeylightError('invalid-option', `${JSON.stringify(address)} is not a web address.`);
}

/** A phrase as a link to its tag page: `template` with `{slug}` and `{text}` filled in. */
export function tagLink(template: string, text: string, slug: string): HTMLElement {
  const address = template.replace(/\{(slug|text)\}/g, (_, name) =>
    encodeURIComponent(name === 'slug' ? slug : text),
  );
  return link('phrase', text, address);
}
