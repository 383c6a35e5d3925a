import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outlineOf, readDocument, unmasked } from '../support/documents.js';
import { docx, epub, odt, run, wordParagraph } from '../support/zipped-files.js';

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
