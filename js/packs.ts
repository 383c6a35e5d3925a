// A language's pack is loaded when the wasm has refused a text for lack of it.
import { fromBase64 } from './base64.js';
import type { KeylightError } from './error.js';
import { gunzip } from './gunzip.js';
import { PACKS } from './languages.js';
import { partOf } from './parts.js';
import type { Language } from './types.js';

const loading = new Map<Language, Promise<Uint8Array>>();

/** Gives the same bytes each time. A load that failed is tried again. */
export function packOf(language: Language): Promise<Uint8Array> {
  const pack =
    loading.get(language) ?? partOf(language).then((part) => gunzip(fromBase64(part as string)));
  loading.set(language, pack);
  pack.catch(() => loading.delete(language));
  return pack;
}

/** The built-in languages need none. */
export const packsOf = (languages: readonly Language[] = []) =>
  Promise.all(PACKS.filter((language) => languages.includes(language)).map(packOf));

/** Repeats `call` for as long as it lacks a language, which `add` is to supply. */
export async function withPacks<T>(
  call: () => T | Promise<T>,
  add: (language: Language) => Promise<unknown>,
): Promise<T> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      const { missingPack } = error as KeylightError;
      if (!missingPack) throw error;
      await add(missingPack);
    }
  }
}
