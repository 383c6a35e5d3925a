import type { Browser } from 'puppeteer-core';

/** The tests' launcher has no types, so it is loaded by a name that the compiler leaves alone. */
export async function launchChromium(): Promise<Browser> {
  const support = new URL('../tests/support/browser.js', import.meta.url).href;
  return ((await import(support)) as { launch(): Promise<Browser> }).launch();
}
