// Writes DOCX, PPTX, ODT and EPUB files around given markup.
import { strToU8, zipSync } from 'fflate';

export const zip = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, text]) => [
        path,
        typeof text === 'string' ? strToU8(text) : text,
      ]),
    ),
  );

const relations = (targets) =>
  `<Relationships>${Object.entries(targets)
    .map(
      ([type, target]) =>
        `<Relationship Id="${type}" Type="http://x/relationships/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const wordParagraph = (content, style) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}${content}</w:p>`;

/** Each of `parts` has its name as the id of its relation. */
export function docx(
  body,
  { styles = '', footnotes = '', main = 'document.xml', parts = {} } = {},
) {
  return zip({
    '_rels/.rels': relations({ officeDocument: `/word/${main}` }),
    [`word/_rels/${main}.rels`]: relations({
      styles: 'styles.xml',
      footnotes: 'footnotes.xml',
      comments: 'comments.xml',
      ...Object.fromEntries(Object.keys(parts).map((name) => [name, name])),
    }),
    ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [`word/${name}`, part])),
    [`word/${main}`]: `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${WORD}>${styles}</w:styles>`,
    'word/footnotes.xml': `<w:footnotes ${WORD}><w:footnote>${footnotes}</w:footnote></w:footnotes>`,
    'word/comments.xml': `<w:comments ${WORD}>${wordParagraph(run('A remark'))}</w:comments>`,
  });
}

export function odt(body, { styles = '', parts = {} } = {}) {
  return zip({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles>
      <office:body><office:text>${body}</office:text></office:body></office:document-content>`,
    ...parts,
  });
}

/** `chapters` maps file names to bodies, in reading order. The archive has them in reverse. */
export function epub(title, chapters, parts = {}) {
  const names = Object.keys(chapters);
  const items = names.map((name, id) => `<item id="c${id}" href="text/${encodeURI(name)}"/>`);
  const page = (body) =>
    `<?xml version="1.0"?><html><head><title/></head><body>${body}</body></html>`;
  return zip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfile full-path="book/book.opf"/></container>',
    'book/book.opf': `<package><metadata><dc:title>${title}</dc:title></metadata>
      <manifest><item id="nav" href="nav.xhtml" properties="nav"/>${items.toReversed().join('')}</manifest>
      <spine><itemref idref="nav"/>${names.map((_, id) => `<itemref idref="c${id}"/>`).join('')}</spine></package>`,
    'book/nav.xhtml': page('<p>Contents</p>'),
    ...Object.fromEntries(
      names.toReversed().map((name) => [`book/text/${name}`, page(chapters[name])]),
    ),
    ...parts,
  });
}

export const shape = (text, type) =>
  `<p:sp>${type ? `<p:ph type="${type}"/>` : ''}<a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:sp>`;

/** Each slide is `[shapes, notes]`. Their parts are numbered in reverse, as after reordering. */
export function pptx(slides) {
  const names = slides.map((_, index) => `slide${slides.length - index}.xml`);
  const list = names.map((name, index) => `<p:sldId id="${256 + index}" r:id="${name}"/>`);
  const parts = slides.flatMap(([shapes, notes = ''], index) => [
    [`ppt/slides/${names[index]}`, `<p:sld>${shapes}</p:sld>`],
    [
      `ppt/slides/_rels/${names[index]}.rels`,
      relations({ notesSlide: `../notesSlides/${index}.xml` }),
    ],
    [`ppt/notesSlides/${index}.xml`, `<p:notes>${notes}</p:notes>`],
  ]);
  return zip({
    'ppt/presentation.xml': `<p:presentation>${list.join('')}</p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relations(
      Object.fromEntries(names.map((name) => [name, `slides/${name}`])),
    ),
    ...Object.fromEntries(parts),
  });
}
