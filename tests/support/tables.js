// Writes workbooks, and the same two papers as each database exports them.
import { zip } from './zipped-files.js';

const letters = (at) =>
  (at >= 26 ? letters(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));

function cellXml(value, address) {
  if (typeof value !== 'string') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;')}</t></is></c>`;
}

function sheetXml(rows) {
  const xml = rows.map((cells, row) => {
    const written = cells.map((value, at) => cellXml(value, `${letters(at)}${row + 1}`));
    return `<row r="${row + 1}">${written.join('')}</row>`;
  });
  return `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
}

/** `sheets` maps names to rows of cells. */
export function xlsx(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${type}" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [`xl/worksheets/${at}.xml`, sheetXml(rows)]),
    ),
  });
}

export const PAPERS = [
  {
    title: 'Tide mills of Köln',
    abstract: 'A tide mill costs US$ 5 & saves 3% of the grain. © 2021 The Authors.',
    year: '2021',
    keywords: ['tide mill', 'grain'],
  },
  {
    title: 'Heat pumps',
    abstract: 'A heat pump warms a whole house.',
    year: '2023',
    keywords: ['heat pump'],
  },
];

const each = (write) => PAPERS.map(write).join('\n');
const wrapped = (text, indent) => text.replace(/(.{15,}?) /g, `$1\n${' '.repeat(indent)}`);
const latex = (text) => text.replace('ö', '{\\"o}').replace(/[&%]/g, '\\$&');

export const EXPORTS = {
  ris: each(
    ({ title, abstract, year, keywords }, at) =>
      `TY  - JOUR\n${at ? 'T1' : 'TI'}  - ${title}\nAD  - Leeds\nY1  - ${year}/05/01/\n` +
      `${keywords.map((word) => `KW  - ${word}\n`).join('')}${at ? 'N2' : 'AB'}  - ${wrapped(abstract, 0)}\nER  - \n`,
  ),
  bibtex: `Scopus\nEXPORT DATE: 1 May 2024\n\n${each(
    ({ title, abstract, year, keywords }) =>
      `@ARTICLE{De la Cruz${year},\n title = {{${latex(title)}}},\n year = ${year},\n funding_text 1 = {None},\n` +
      ` abstract = {${wrapped(latex(abstract), 3)}},\n author_keywords = {${keywords.join('; ')}}\n}\n`,
  )}`,
  'web-of-science': `FN Clarivate Analytics Web of Science\nVR 1.0\n${each(
    ({ title, abstract, year, keywords }) =>
      `PT J\nAU Lee, A\n   Ek, B\nTI ${title}\nDE ${keywords.join('; ')}\nID ENERGY\nAB ${wrapped(abstract, 3)}\nPY ${year}\nUT WOS:${year}\nER\n`,
  )}\nEF`,
  pubmed: each(
    ({ title, abstract, year, keywords }) =>
      `PMID- ${year}1\nOWN - NLM\nDP  - ${year} May\nTI  - ${title}\nAB  - ${wrapped(abstract, 6)}\n` +
      keywords.map((word) => `OT  - ${word}\n`).join(''),
  ),
  csv: `PT\tAU\tTI\tDE\tAB\tPY\n${each(
    ({ title, abstract, year, keywords }) =>
      `J\tLee, A\t${title}\t${keywords.join('; ')}\t${abstract}\t${year}`,
  )}`,
};
