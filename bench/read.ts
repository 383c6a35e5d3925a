// Times reading plus extraction against the usual library's reading alone.
// Usage: npx tsx bench/read.ts FILE.pdf FILE.docx
import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { providePromiseResolvers } from '../js/read/pdf/polyfill.js';

const ROUNDS = 9;

type Reader = (bytes: Buffer) => Promise<unknown>;

/** By a name that neither the compiler nor `paths` resolves: the built package, or a peer. */
const load = <Module>(name: string) => import(name) as Promise<Module>;

const { extract } = await load<typeof import('keylight')>('../dist/index.js');
const { readDocument } = await load<typeof import('keylight/read')>('../dist/read.js');

const keylight: Reader = async (bytes) => extract(await readDocument(bytes));

const PEERS: Record<string, [name: string, read: Reader]> = {
  '.pdf': [
    'pdf.js',
    async (bytes) => {
      providePromiseResolvers();
      const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
      const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
      const pdf = await task.promise;
      for (let page = 1; page <= pdf.numPages; page++)
        await (await pdf.getPage(page)).getTextContent();
      await task.destroy();
    },
  ],
  '.docx': [
    'mammoth',
    async (buffer) => {
      type Mammoth = { extractRawText(input: { buffer: Buffer }): Promise<unknown> };
      return (await load<Mammoth>('mammoth')).extractRawText({ buffer });
    },
  ],
};

async function time(read: Reader, bytes: Buffer) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  await read(bytes);
  const { user, system } = process.cpuUsage(before);
  return { elapsed: performance.now() - start, processor: (user + system) / 1000 };
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

for (const path of process.argv.slice(2)) {
  const peer = PEERS[extname(path)];
  if (!peer) throw new Error(`${path} is neither a .pdf nor a .docx file.`);
  const bytes = await readFile(path);
  const rounds = [];
  // Taking turns spreads the machine's other load evenly. The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push({ ours: await time(keylight, bytes), theirs: await time(peer[1], bytes) });
  }
  rounds.shift();
  for (const clock of ['elapsed', 'processor'] as const) {
    const ours = median(rounds.map(({ ours }) => ours[clock]));
    const theirs = median(rounds.map(({ theirs }) => theirs[clock]));
    console.log(
      `${basename(path)}, ${clock} time: Keylight ${ours.toFixed(0)} ms, ` +
        `${peer[0]} ${theirs.toFixed(0)} ms, ratio ${(ours / theirs).toFixed(2)}`,
    );
  }
}
