const TOPICS = ['ladder', 'basket', 'carpet', 'window', 'pencil', 'bottle'];
const FILLERS = ['glacier', 'harbour', 'violin', 'compiler', 'orchard', 'vaccine'];

/** Each names a topic and a filler alike, in either order, so only its labels tell them apart. */
export const RECORDS = Array.from({ length: 72 }, (_, at) => {
  const [topic, filler] = [TOPICS[at % 6], FILLERS[Math.floor(at / 6) % 6]];
  const [first, second] = at < 36 ? [topic, filler] : [filler, topic];
  const text = `We saw the ${first}. We saw the ${second}. It is the ${first}. It is the ${second}.`;
  return { text, keyphrases: [topic] };
});

export const EXAMPLES = RECORDS.map(({ text, keyphrases }) => ({ input: text, keyphrases }));

export const JSON_LINES = RECORDS.map((record) => `${JSON.stringify(record)}\n`).join('');

/** The default model prefers "vaccine"; one that has learned from the records, "bottle". */
export const UNSEEN =
  'They saw the vaccine. They saw the bottle. It is the vaccine. It is the bottle.';
