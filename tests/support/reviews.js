// Reviews of a speaker, whose counts are known by construction.
import { stringify } from 'csv-stringify/sync';

const OPENINGS = ['', 'Well, ', 'To be fair, ', 'In short: ', 'Café owner here 😀 ', 'Sadly, '];
const SAYINGS = [
  [5, 12, 'the sound quality is rich.'],
  [5, 8, 'it was easy to set up.'],
  [5, 5, 'I love it.'],
  [1, 9, 'I cannot log in.'],
  [1, 6, 'it is too expensive.'],
  [1, 4, 'what poor sound quality!'],
];

export const REVIEWS = SAYINGS.flatMap(([stars, count, saying]) =>
  Array.from({ length: count }, (_, at) => ({ stars, text: OPENINGS[at % 6] + saying })),
).map((review, at) => ({ id: `r${at}`, ...review }));

export const REVIEWS_CSV = stringify([
  ['id', 'stars', 'opinion'],
  ...REVIEWS.map(({ id, stars, text }) => [id, stars, text]),
  ['blank', 5, ''],
]);

export const COUNTS = [
  ['sound quality', 16],
  ['cannot log in', 9],
  ['easy to set up', 8],
  ['too expensive', 6],
];

/** The openings recur too, and are not what the tests are about. */
export const OPENING_WORDS = ['fair', 'short', 'café owner', 'sadly', 'rich', 'poor sound quality'];
