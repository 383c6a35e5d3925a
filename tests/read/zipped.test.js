import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  outlineOf,
  readDocument,
  readWellFormed,
  textsOf,
  unmasked,
} from '../support/documents.js';
import { docx, epub, odt, pptx, run, shape, wordParagraph } from '../support/zipped-files.js';

const blocksOf = async (bytes) => (await readDocument(bytes)).text.split('\n\n');

test('DOCX has no deleted, moved or hidden text, no field codes and no comments', async () => {
  const content = [
    run('The ti') + run('de '),
    '<w:del><w:r><w:delText>fell </w:delText></w:r></w:del>',
    `<w:moveFrom>${run('slowly ')}</w:moveFrom><w:ins>${run('rose')}</w:ins>`,
    run('secret', '<w:vanish/>'),
    '<w:r><w:instrText>ADDIN ZOTERO_ITEM</w:instrText><w:tab/><w:t>twice.</w:t></w:r>',
  ];
  assert.deepEqual(await blocksOf(docx(wordParagraph(content.join('')))), ['The tide rose twice.']);
});

test('DOCX has cells, each text box once after its paragraph, and then footnotes', async () => {
  const box = `<w:txbxContent>${wordParagraph(run('Box'))}</w:txbxContent>`;
  const drawing = `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
  const cells = ['A', 'B'].map((text) => `<w:tc>${wordParagraph(run(text))}</w:tc>`).join('');
  const body = `${wordParagraph(run('Salt ') + drawing + run('marsh.'))}<w:tbl><w:tr>${cells}</w:tr></w:tbl>`;
  const file = docx(body, { footnotes: wordParagraph(run('Note')), main: 'document2.xml' });
  assert.deepEqual(await blocksOf(file), ['Salt marsh.', 'Box', 'A', 'B', 'Note']);
});

test('DOCX styles count by their built-in name, their outline level or their parent', async () => {
  const definitions = {
    Titel: '<w:name w:val="Title"/>',
    berschrift2: '<w:name w:val="heading 2"/>',
    Own: '<w:basedOn w:val="berschrift2"/>',
    Deep: '<w:pPr><w:outlineLvl w:val="7"/></w:pPr>',
    Verzeichnis1: '<w:name w:val="toc 1"/>',
    Circle: '<w:basedOn w:val="Circle"/>',
  };
  const styles = Object.entries(definitions).map(
    ([id, xml]) => `<w:style w:styleId="${id}">${xml}</w:style>`,
  );
  const body = Object.keys(definitions).map((id) => wordParagraph(run(id), id));
  const document = await readDocument(docx(body.join(''), { styles: styles.join('') }));
  assert.deepEqual(outlineOf(document), ['0 Titel', '2 berschrift2', '2 Own', '6 Deep']);
  assert.equal(unmasked(document), 'Titel berschrift2 Own Deep Circle');
});

test('ODT has no deleted text, comments or editors, and its notes come last', async () => {
  const file =
    odt(`<text:tracked-changes><dc:creator>Ann</dc:creator><text:p>Gone</text:p></text:tracked-changes>
    <text:p>Salt<text:note><text:note-citation>1</text:note-citation>
    <text:note-body><text:p>Note</text:p></text:note-body></text:note><text:s/>mar<text:span>sh</text:span
    ><office:annotation><text:p>Remark</text:p></office:annotation>.</text:p>
    <table:table><table:table-cell><text:p>Cell</text:p></table:table-cell></table:table>`);
  assert.deepEqual(await blocksOf(file), ['Salt marsh.', 'Cell', 'Note']);
});

test('ODT finds its title through an automatic style', async () => {
  const body =
    '<text:p>Draft.</text:p><text:p text:style-name="P1">Tides</text:p><text:h text:outline-level="3">Neap</text:h>';
  const styles = '<style:style style:name="P1" style:parent-style-name="Title"/>';
  assert.deepEqual(outlineOf(await readDocument(odt(body, { styles }))), ['0 Tides', '3 Neap']);
});

test('EPUB has its chapters in spine order, without navigation or apparatus', async () => {
  const document = await readDocument(
    epub('Tides &amp; currents', {
      'z first.xhtml':
        '<script src="a.js"/><h1>Ebb</h1><p>It&nbsp;falls.<a epub:type="noteref">1</a></p>',
      'a é.xhtml': '<h1>Flood</h1><p>It rises.</p><div epub:type="copyright-page">Reserved</div>',
    }),
  );
  assert.deepEqual(outlineOf(document), ['0 Tides & currents', '1 Ebb', '1 Flood']);
  assert.equal(unmasked(document), 'Tides & currents Ebb It falls. Flood It rises.');
});

test("a book's front pages are masked, and so is what precedes its stated start", async () => {
  const story = 'The tide rose. '.repeat(100).trim();
  const chapters = { a: 'Copyright 2020 Reed Press', b: 'For my mother.', c: story };
  assert.equal(
    unmasked(await readDocument(epub('Tides', chapters))),
    `Tides For my mother. ${story}`,
  );
  const landmarks = {
    'book/nav.xhtml': '<nav><a epub:type="bodymatter" href="text/c#top"/></nav>',
  };
  assert.equal(unmasked(await readDocument(epub('Tides', chapters, landmarks))), `Tides ${story}`);
});

test("DOCX hides what a style hides, unless the run says otherwise, and masks a control's prompt", async () => {
  const styles = `<w:style w:styleId="Guide"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Tip"><w:basedOn w:val="Guide"/></w:style>`;
  const control = (properties, text) =>
    `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${run(text)}</w:sdtContent></w:sdt>`;
  const body = [
    wordParagraph(run('Gone') + run('Shown.', '<w:vanish w:val="0"/>'), 'Tip'),
    wordParagraph(run('Tide') + run('Gone', '<w:rStyle w:val="Guide"/>')),
    wordParagraph(control('<w:showingPlcHdr/>', 'Click here') + control('', ' Typed')),
  ];
  assert.equal(unmasked(await readDocument(docx(body.join(''), { styles }))), 'Shown. Tide Typed');
});

test('DOCX has the files that it holds in their place, and names one that it cannot read', async () => {
  const parts = {
    'a.html': '<p>Page</p>',
    'b.docx': docx(wordParagraph(run('Nested'))),
    'c.txt': 'Plain',
    'd.rtf': '{\\rtf1 Rich}',
  };
  const body = Object.keys(parts).map(
    (id) => `<w:altChunk r:id="${id}"/>${wordParagraph(run('.'))}`,
  );
  const document = await readWellFormed(docx(body.join(''), { parts }));
  assert.equal(unmasked(document), 'Page . Nested . Plain . .');
  assert.deepEqual(document.unreadParts, ['word/d.rtf']);
});

test('ODT has no hidden text, and reads sentences in the preformatted style', async () => {
  const styles =
    '<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>';
  const fixed = (text) => `<text:p text:style-name="Preformatted_20_Text">${text}</text:p>`;
  const body = `<text:p>Salt.<text:span text:style-name="T1">Gone</text:span></text:p>
    <text:section text:display="none"><text:p>Gone</text:p></text:section>
    ${fixed('run(x);')}${fixed('The tide rose over the marsh.')}`;
  assert.equal(
    unmasked(await readDocument(odt(body, { styles }))),
    'Salt. The tide rose over the marsh.',
  );
});

test('a slide is a page, with its title first, its notes last and its footers masked', async () => {
  const footers = (number) => shape('Acme', 'ftr') + shape(`Confidential, ${number}`);
  const document = await readWellFormed(
    pptx([
      [
        shape('Ebb') + shape('Tides', 'ctrTitle') + footers(1),
        shape('Say hello', 'body') + shape('1', 'sldNum'),
      ],
      [''],
      [shape('Neap', 'title') + footers(3)],
      [shape('Flood') + footers(4)],
    ]),
  );
  assert.deepEqual(outlineOf(document), ['0 Tides', '1 Neap']);
  assert.equal(unmasked(document), 'Tides Ebb Say hello Neap Flood');
  assert.deepEqual(
    textsOf(document, document.pages).map((text) => text.split('\n')[0]),
    ['Tides', '', 'Neap', 'Flood'],
  );
});
