// One article, and the same saved in each format.
import { column, pdf, wrap } from './pdf-files.js';
import { docx, epub, odt, run, wordParagraph } from './zipped-files.js';

export const TITLE = 'Restoring salt marshes against coastal flooding';

export const SECTIONS = {
  'Why marshes matter': [
    'A salt marsh slows the waves before they reach a sea wall. Where the salt marsh has been drained for farming, coastal flooding is more frequent and the sea wall costs more to repair. Engineers now treat tidal wetlands as a part of flood defence.',
    'Marsh plants trap fine sediment on every tide, so the surface can keep pace with sea level rise. The same mud stores carbon for centuries, and carbon storage has become a second reason to pay for restoration.',
  ],
  'Managed realignment in practice': [
    'In managed realignment, an old sea wall is breached and the tide returns to the fields behind it. A young salt marsh forms within ten years if the sediment supply is good. Managed realignment fails where the land lies too low or the sediment supply is poor.',
    'Surveys of twelve sites found less coastal flooding in nearby villages, more wading birds and steady carbon storage. Sea level rise remains the main threat, because a marsh that cannot move inland will drown.',
  ],
};

const blocks = (heading, paragraph) =>
  Object.entries(SECTIONS).flatMap(([name, texts]) => [heading(name), ...texts.map(paragraph)]);

const same = (text) => text;
const html = blocks(
  (text) => `<h2>${text}</h2>`,
  (text) => `<p>${text}</p>`,
).join('\n');

export const PLAIN_TEXT = [TITLE, ...blocks(same, same)].join('\n\n');

function pdfLines() {
  const lines = [{ text: TITLE, y: 100, size: 18 }];
  const below = (gap) => lines.at(-1).y + gap;
  blocks(
    (text) => lines.push({ text, y: below(36), size: 13, font: 'Times-Bold' }),
    (text) => lines.push(...column(wrap(text, 90), { y: below(22) })),
  );
  return lines;
}

/** File contents by name. */
export async function articleFiles() {
  const word = (style) => (text) => wordParagraph(run(text), style);
  return {
    'article.txt': Buffer.from(PLAIN_TEXT),
    'article.md': Buffer.from([`# ${TITLE}`, ...blocks((text) => `## ${text}`, same)].join('\n\n')),
    'article.html': Buffer.from(`<!doctype html><title>${TITLE} | Coast News</title>
      <nav><a href="/">Coast News</a></nav><article><h1>${TITLE}</h1>${html}</article>`),
    'article.docx': docx([word('Title')(TITLE), ...blocks(word('Heading2'), word())].join('')),
    'article.odt': odt(
      `<text:p text:style-name="Title">${TITLE}</text:p>` +
        blocks(
          (text) => `<text:h text:outline-level="2">${text}</text:h>`,
          (text) => `<text:p>${text}</text:p>`,
        ).join(''),
    ),
    'article.epub': epub(TITLE, { 'one.xhtml': `<h1>${TITLE}</h1>${html}` }),
    'article.pdf': await pdf([pdfLines()]),
  };
}
