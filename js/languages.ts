// Written by scripts/languages.ts from src/language/list.rs. Do not edit it.

/** The English name of each language, by its code. */
export const LANGUAGES = {
  en: 'English',
  fr: 'French',
  de: 'German',
  es: 'Spanish',
  pt: 'Portuguese',
  it: 'Italian',
  nl: 'Dutch',
  ru: 'Russian',
  zh: 'Chinese',
  ja: 'Japanese',
  ko: 'Korean',
  pl: 'Polish',
  sv: 'Swedish',
  tr: 'Turkish',
  id: 'Indonesian',
} as const;

/** The languages whose data load on first use. */
export const PACKS = ['zh', 'ja', 'ko', 'pl', 'sv', 'tr', 'id'] as const;
