import { KeylightError, type Document } from 'keylight/worker';
import { switchText } from '../actions.js';
import { clearNotice, notify, withProgress } from '../notices.js';
import { NO_EDITS, showsOverview, state, type OpenFile } from '../state.js';
import { countOf, messageOf } from '../wording.js';
import { askPassword } from './password.js';
import { pick, type Picked } from './picked.js';
import { ReadingWorker } from './worker.js';

async function readUnlocked(
  { name }: Picked,
  read: (password?: string) => Promise<Document>,
): Promise<Document> {
  for (let password: string | undefined; ;) {
    try {
      return await read(password);
    } catch (error) {
      const code = error instanceof KeylightError && error.code;
      if (code !== 'password-required' && code !== 'wrong-password') throw error;
      password = await askPassword(name, code === 'wrong-password');
      if (password === undefined) {
        throw new Error(`${name} is locked, and was not opened.`, { cause: error });
      }
    }
  }
}

/** Adds a file unless it is there already. Another of the same name gets a number. */
function include(files: Map<string, OpenFile>, name: string, document: Document): void {
  let free = name;
  for (let copy = 2; files.has(free); copy++) {
    if (files.get(free)?.document.text === document.text) return;
    free = `${name} (${copy})`;
  }
  files.set(free, { name: free, document });
}

/** Reads files and folders and shows them. On the overview, they join the files already there. */
export function openFiles(choices: (File | FileSystemEntry)[]): Promise<void> {
  clearNotice();
  return withProgress(async (signal, report) => {
    report('Looking at the files');
    const { wanted, passedOver } = await pick(choices);
    const joins = showsOverview();
    const files = new Map(joins ? state.files.map((file) => [file.name, file]) : []);
    const failures: string[] = [];
    const worker = new ReadingWorker();
    for (const [index, picked] of wanted.entries()) {
      const label = `Reading ${picked.name}`;
      const advance = (share: number) => report(label, (index + share) / wanted.length);
      report(label, index / wanted.length || undefined);
      try {
        const document = await readUnlocked(picked, async (password) => {
          const reading = await worker.read({ ...picked, password }, signal, advance);
          return reading.document as Document;
        });
        include(files, picked.name, document);
      } catch (error) {
        failures.push(messageOf(error));
      }
      if (signal.aborted) break;
    }
    worker.stop();
    signal.throwIfAborted();
    if (passedOver) failures.push(`Passed over ${countOf(passedOver, 'file')} of other kinds.`);
    if (files.size < 2 && failures.length) notify(failures.join('\n'));
    else if (wanted.length === 0) notify('That folder has no documents in it.');
    if (files.size === 0) return;
    switchText({
      files: [...files.values()],
      failures,
      opened: files.size === 1 ? [...files.keys()][0] : undefined,
      fileEdits: joins ? state.fileEdits : NO_EDITS,
    });
  });
}
