import { h } from './dom.js';

/** Offers `blob` as a download. */
export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  h('a', { href, download: name }).click();
  // The download reads the Blob after the click, and gives no sign when it has.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
