// Input that makes a careless parser slow. Each entry gives a file of about `n` repeats.
import { pdf } from './pdf-files.js';
import { docx, epub, odt, run, wordParagraph } from './zipped-files.js';

const repeated = (units, prefix = '') =>
  units.map((unit) => [JSON.stringify(prefix + unit), (n) => `${prefix}${unit.repeat(n)} end`]);

export const ODD_INPUT = {
  'odd.txt': repeated(['a', ' ', '\n', 'a\n\n', '*** START OF THE PROJECT GUTENBERG ']),
  pasted: repeated(['[', '<a ', '**a', '| --- ', ' ', '[a](b']),
  'odd.md': [
    ...repeated([
      '>',
      '> ',
      '- ',
      '1. ',
      '[',
      ']',
      '[a](',
      '![',
      '*a ',
      '*a* ',
      '_a* ',
      '*',
      '`a``',
      '<',
      '<a ',
    ]),
    ...repeated([
      '<!--',
      '&',
      '\\',
      '$',
      '$a ',
      '{{',
      '{% comment ',
      '{#',
      '[^',
      'a\n',
      '|a',
      '#',
      '<div>\n',
      '- a\n',
      '\n',
      '%% \n\na ',
      '<pre>\n',
      '<a b="',
      '<A b={',
      '[[',
      '==a ',
      '$$a b c ',
      '\t',
      '[a][b]',
      'import {\n',
    ]),
    ...repeated([' ', ' #', ' {#'], '# a'),
    ...repeated(['b\n'], '[a]: b "'),
    ...repeated(['|a|b|\n'], '|a|b|\n|-|-|\n'),
    ...repeated(['-|', ' '], 'a|b\n|'),
    ...repeated([' '], '<a'),
    ['nested front matter', (n) => `---\na: ${'['.repeat(n)}\n---\nend`],
  ],
  'odd.html': [
    ...repeated(
      ['<div>', '<b>a', '<p>a', '</p>', '</b>', '<', '&amp;', '<br>', '<h1>a', '<table><tr><td>'],
      '<a href="/">a</a>',
    ),
    ...repeated(
      ['<div>Some words, and more.</div>', 'a<br><br>', '<i>a</i>', '<sup>1</sup>a', ' ', 'a, '],
      '<a href="/">a</a>',
    ),
    ...repeated(['a', 'a ', '\n '], '<pre>'),
    ...repeated([' ', 'a - '], '<a href="/">a</a><title>'),
  ],
  'odd.srt': repeated(['<a', '\n', '[', 'A ', '\n\nNOTE'], '0:01 --> 0:02\na'),
  'odd.eml': repeated(['Re: '], 'Subject: '),
  'odd.docx': [
    ['nested paragraphs', (n) => docx('<w:p>'.repeat(n) + run('end') + '</w:p>'.repeat(n))],
    ['one paragraph of many runs', (n) => docx(wordParagraph(run('a').repeat(n)))],
  ],
  'odd.odt': [
    [
      'nested spans',
      (n) => odt(`<text:p>${'<text:span>a'.repeat(n)}${'</text:span>'.repeat(n)}</text:p>`),
    ],
  ],
  'odd.pdf': [
    [
      'many labels on a page',
      (n) =>
        pdf([
          Array.from({ length: n / 8 }, (_, i) => ({
            text: 'a line of prose that is bro-',
            size: 0.05,
            x: i % 2 ? 72 : 300,
            y: 100 + (i >> 1) * 0.06,
          })),
        ]),
    ],
  ],
  'odd.epub': [
    [
      'many chapters',
      (n) => epub('a', Object.fromEntries(Array.from({ length: n / 20 }, (_, i) => [i, 'a']))),
    ],
  ],
};
