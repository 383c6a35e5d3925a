import { column, pdf, wrap } from '../../support/pdf-files.js';

const linesOf = (text) => text.split('\n').flatMap((line) => wrap(line, 80) ?? ['']);

/** A PDF with one text on each page. */
export const makePdf = (texts, userPassword) =>
  pdf(
    texts.map((text) => column(linesOf(text))),
    { userPassword },
  );
