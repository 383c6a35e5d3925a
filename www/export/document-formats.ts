import { locator } from '../analysis/locations.js';
import { fill, svg } from '../dom.js';
import { cloudPicture } from '../panel/cloud.js';
import { indexEntries } from '../panel/index-entries.js';
import type { Analysis } from '../state.js';
import { csvFormat, jsonFormat, lines, rounded, textFormat, type Format } from './format.js';
import { highlightedHtml } from './highlighted-html.js';

const INKS = { high: '#9a5b00', middle: '#2b2721', low: '#6b6457', added: '#1d6b45' };

/** JSON's strings are YAML's too, once the characters that YAML forbids or folds are escaped. */
function yamlString(text: string): string {
  const escape = (found: string) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufffe\uffff]/g, escape);
}

function cloudFile({ phrases, language }: Analysis): string {
  // XML has no way to write most control characters.
  const printable = phrases.map((phrase) => ({
    ...phrase,
    text: phrase.text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '),
  }));
  const picture = cloudPicture({ phrases: printable, language }, (text, { tier }) =>
    fill(text, { fill: INKS[tier] }, []),
  );
  picture.prepend(
    svg('title', {}, 'Keyphrase cloud'),
    svg('rect', { width: '100%', height: '100%', fill: '#fffefb' }),
  );
  return lines([new XMLSerializer().serializeToString(picture)]);
}

export function documentFormats(analysis: Analysis, title: string): Format[] {
  const { phrases, document } = analysis;
  const { unit, located } = locator(document);
  const texts = phrases.map(({ text }) => text);
  return [
    textFormat('List', 'One phrase on each line', () => texts),
    csvFormat(() => [
      ['phrase', 'score', 'mentions', 'type'],
      ...phrases.map(({ text, score, mentions, type }) => [
        text,
        rounded(score),
        mentions.length,
        type,
      ]),
    ]),
    jsonFormat('With scores and every mention', () =>
      phrases.map(({ text, type, score, mentions }) => ({
        text,
        type,
        score,
        mentions: mentions.map(located),
      })),
    ),
    {
      label: 'Front matter',
      hint: 'Tags for a Markdown post',
      ending: 'tags.md',
      type: 'text/markdown',
      write: () =>
        lines(['---', 'tags:', ...texts.map((text) => `  - ${yamlString(text)}`), '---']),
    },
    textFormat('Index', `Alphabetical, with ${unit}s`, () =>
      indexEntries(analysis).map(({ text, runs }) =>
        [text, ...runs.map(({ label }) => label)].join(', '),
      ),
    ),
    {
      label: 'Cloud',
      hint: 'An SVG picture',
      ending: 'cloud.svg',
      type: 'image/svg+xml',
      write: () => cloudFile(analysis),
    },
    {
      label: 'Highlighted text',
      hint: 'A web page of the whole document',
      ending: 'highlighted.html',
      type: 'text/html',
      write: () => highlightedHtml(analysis, title),
    },
  ];
}
