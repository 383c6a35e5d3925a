// What we change in the parser of pdf.js, as pairs of its text and ours. The version is pinned.
// `probe` is the document's Probe (js/read/pdf/probe.ts), which arrives among its options.

type Patch = [theirs: string, ours: string];

const before = (theirs: string, ours: string): Patch => [theirs, `${ours} ${theirs}`];
const after = (theirs: string, ours: string): Patch => [theirs, `${theirs} ${ours}`];

/** Each text item lists its glyphs with their places, which pdf.js works out and then forgets. */
const GLYPHS = [
  before('const twoLastChars = [" ", " "];', 'let followsSpace = false;'),
  after('textContentItem.fontName = loadedName;', 'textContentItem.glyphs = [];'),
  after('saveLastChar(" ");', 'followsSpace = true;'),
  before(
    'if (!intersector) {\n          textChunk.str.push(glyphUnicode);',
    `const stretch = textChunk.textAdvanceScale;
    const right = Math.abs(font.vertical
      ? textChunk.totalHeight + textChunk.height * stretch
      : textChunk.totalWidth + textChunk.width * stretch);
    textChunk.glyphs.push({
      text: glyphUnicode,
      left: right - Math.abs(scaledDim * stretch),
      right,
      isSpaced: textChunk.str.at(-1) === " ",
      followsSpace,
    });
    followsSpace = false;`,
  ),
  after('str: bidiResult.str,', 'glyphs: textChunk.glyphs,'),
  // Some programs map the hyphens that they draw to U+00AD.
  [
    'if (category.isInvisibleFormatMark) {',
    'if (category.isInvisibleFormatMark && !(glyph.unicode === "\\xad" && glyph.width)) {',
  ],
] satisfies Patch[];

/** Marked content says which kind of artifact it is. */
const ARTIFACTS = [
  before(
    'const mcid = args[1] instanceof Dict ? args[1].get("MCID") : null;',
    `let properties = args[1];
    if (properties instanceof Name) properties = resources.get("Properties")?.get?.(properties.name);`,
  ),
  after(
    'type: "beginMarkedContentProps",',
    'kind: properties instanceof Dict ? properties.get("Type")?.name : undefined,',
  ),
];

/** The probe hears of what a page holds in place of text, and of errors that pdf.js passes over. */
const UNREAD = [
  after(
    'currentTextState ||= textState.clone();',
    `if (operation.fn === OPS.endInlineImage) xref.probe.picture(textState.ctm);
    if (operation.fn === OPS.curveTo) xref.probe.curve();`,
  ),
  after(
    'if (type.name !== "Form") {\n                emptyXObjectCache.set(name, dict.objId, true);',
    'xref.probe.picture(textState.ctm);',
  ),
  before(
    'const glyphs = font.charsToGlyphs(chars);\n      const scale',
    'xref.probe.show(chars.length); if (font instanceof ErrorFont) xref.probe.fault();',
  ),
  before('warn(`getTextContent - ignoring XObject:', 'xref.probe.fault();'),
  before('warn(`getTextContent - ignoring errors during', 'xref.probe.fault();'),
  before('warn(`getContentStream - ignoring sub-stream', 'this.xref.probe.fault();'),
  before('warn(`Invalid stream: "${ex}"`);', 'this.xref?.probe.fault();'),
  before('warn(`Filter "${name}" is not supported.`);', 'this.xref?.probe.fault();'),
  before('this.stream = new Stream(compressed, 2,', 'this.probe?.doubt("checksum");'),
  before('warn(`Unknown command "${cmd}".`);', 'this.parser.xref?.probe.doubt("syntax");'),
  before('warn(`Skipping ${partialMsg}`);', 'this.parser.xref?.probe.doubt("syntax");'),
  after('const dist = (code1 & 0xffff) + code2;', 'if (dist > pos) this.probe?.fault();'),
  // Some programs leave out only the last, empty block of a compressed stream, which loses nothing.
  [
    'try {\n      this.#readBlock();\n    } catch (ex) {',
    `const had = this.bufferLength;
    try { this.#readBlock(); } catch (ex) {
      if (had === 0 || this.bufferLength > had || this.stream.peekByte() !== -1) this.probe?.fault();`,
  ],
  after(
    'const content = await this.pdfManager.ensure(this, "content");',
    `if (this.pageDict.getRaw("Contents") && ![content].flat().every((part) => part instanceof BaseStream))
      this.xref.probe.fault();`,
  ),
] satisfies Patch[];

/** A page whose own entry is lost is one unread page: not a blank one, nor the end of the file. */
const LOST_PAGES = [
  after(
    'addPageError(new FormatError("Page dictionary kid reference points to wrong type of object."));',
    'queueItem.posInKids++; continue;',
  ),
  ['if (recoveryMode && ignoreErrors && pageIndex === 0) {', 'if (false) {'],
  // Pages are fetched ahead, and a failure that nothing waits for would end a Node process.
  after(
    'pageDictCache.put(lastKid, xref.fetchAsync(lastKid));',
    'pageDictCache.get(lastKid).catch(() => {});',
  ),
] satisfies Patch[];

/** Every decoder asks the probe before it takes more memory. */
const UNPACKING = [
  before(
    '#xrefStms = new Set();',
    'get probe() { return this.pdfManager.evaluatorOptions.probe; }',
  ),
  after(
    'class DecodeStream extends BaseStream {',
    'get probe() { return this.owner?.probe ?? this.dict?.xref?.probe; }',
  ),
  after('this._onError = onError;', 'this.owner = streams[0]?.dict?.xref;'),
  before('const buffer2 = new Uint8Array(size);', 'this.probe?.unpack(size - buffer.byteLength);'),
  // A browser unpacks all of a piece before it hands over any of it.
  [
    'writer.write(bytes).catch(() => {});\n      writer.close().catch(() => {});',
    `(async () => {
      for (let at = 0; at < bytes.length; at += 16384) await writer.write(bytes.subarray(at, at + 16384));
      await writer.close();
    })().catch(() => {});`,
  ],
  before(
    'chunks.push(chunk);\n        totalLength += chunk.byteLength;\n      }\n      if (chunks.length === 1)',
    'this.probe?.unpack(chunk.byteLength);',
  ),
  [
    'BrotliDecode(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length))',
    'BrotliDecode(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length), { probe: this.probe })',
  ],
  before('let chunk = new Int8Array(16384);', 'options.probe?.unpack(16384);'),
] satisfies Patch[];

const atMost = (list: string, most: number) =>
  `if (${list}.length > ${most}) throw new FormatError("An object is too long");`;

/** Each item of these takes many times its bytes. No sound file comes near, so it counts as damage. */
const LENGTHS = [
  before('let charBuffered = false;', atMost('strBuf', 1e7)),
  before('if (ch === 0x23) {', atMost('strBuf', 1e7)),
  after('this._hexStringNumWarn = 0;\n    while (true) {', atMost('strBuf', 1e7)),
  after('array.push(this.getObj(cipherTransform));', atMost('array', 5e6)),
  before('this.stateStack.push(this.state);', atMost('this.stateStack', 2e5)),
];

/**
 * pdf.js makes each saved text state the prototype of the next, and V8's memory then grows with the
 * square of their number: gigabytes for a page of 8,000 labels. A plain copy holds the same values.
 */
const PLAIN_STATES: Patch = [
  'const clone = Object.assign(Object.create(this), this);',
  'const clone = Object.assign(Object.create(Object.getPrototypeOf(this)), this);',
];

/** A highlight names its phrase, which reference managers list. */
const HIGHLIGHT_CONTENTS = before(
  'highlight.setIfArray("QuadPoints", quadPoints);',
  'highlight.setIfDefined("Contents", stringToAsciiOrUTF16BE(annotation.contents));',
);

export function patchedParser(source: string): string {
  const patches = [
    GLYPHS,
    ARTIFACTS,
    UNREAD,
    LOST_PAGES,
    UNPACKING,
    LENGTHS,
    [PLAIN_STATES, HIGHLIGHT_CONTENTS],
  ].flat();
  return patches.reduce((code, [theirs, ours]) => {
    const parts = code.split(theirs);
    if (parts.length !== 2) throw new Error(`pdf.js has ${parts.length - 1} of: ${theirs}`);
    return parts.join(ours);
  }, source);
}
