import { change } from '../history/index.js';
import { isModelFile, openModel } from '../models/choice.js';
import { addToNotice, clearNotice, notify, withProgress, type ReportProgress } from '../notices.js';
import { showsOverview, state, update, type OpeningFailure, type OpenFile } from '../state.js';
import { countOf, messageOf, notOpened } from '../wording.js';
import { withFiles } from './merge.js';
import { pickTexts, type Picked } from './picked.js';
import { Questions } from './questions.js';
import { ReadingWorker } from './worker.js';

function failureOf(name: string, error: unknown): OpeningFailure {
  const message = messageOf(error);
  return { name, message: message.includes(name) ? message : `${name}: ${message}`, files: 1 };
}

async function readAll(wanted: Picked[], signal: AbortSignal, report: ReportProgress) {
  const [read, failures]: [OpenFile[], OpeningFailure[]] = [[], []];
  const warnings: string[] = [];
  const worker = new ReadingWorker();
  const questions = new Questions(wanted.length > 1);
  for (const [index, picked] of wanted.entries()) {
    const { name, file } = picked;
    const label = `Reading ${name}`;
    const advance = (share: number) => report(label, (index + share) / wanted.length);
    report(label, index / wanted.length || undefined);
    try {
      if (await isModelFile(picked)) await openModel(file, signal);
      else {
        const reading = await questions.settle(picked, async (answers) => ({
          ...(await worker.read({ ...picked, ...answers }, signal, advance)),
          ...answers,
        }));
        const { document = { text: '' }, table, layout, warning, password } = reading;
        const pdf =
          layout && new (await import('../pdf/index.js')).LoadedPdf({ file, password }, layout);
        const workbook = table?.sheets?.[1] === undefined ? undefined : file;
        read.push({ name, document, pdf, table, workbook });
        if (warning) warnings.push(warning);
      }
    } catch (error) {
      failures.push(failureOf(name, error));
    }
    if (signal.aborted) break;
  }
  worker.stop();
  signal.throwIfAborted();
  return { read, failures, warnings };
}

/** Tables and documents cannot be shown together, so the kind with fewer files is left out. */
function ofOneKind(files: OpenFile[], failures: OpeningFailure[]): [OpenFile[], OpeningFailure[]] {
  const areTables = files.filter(({ table }) => table).length * 2 >= files.length;
  const isKept = ({ table }: OpenFile) => (table !== undefined) === areTables;
  const kind = areTables ? 'a document among tables' : 'a table among documents';
  const left = files.filter((file) => !isKept(file));
  const reasons = left.map(({ name }) => failureOf(name, `${name} is ${kind}. Open it by itself.`));
  return [files.filter(isKept), [...failures, ...reasons]];
}

function show(read: OpenFile[], failed: OpeningFailure[]): void {
  const tried = new Set([...read, ...failed].map(({ name }) => name));
  const after = (earlier: OpeningFailure[]) => [
    ...earlier.filter(({ name }) => !tried.has(name)),
    ...failed,
  ];
  if (read.length === 0) update({ failures: after(state.failures) });
  else {
    const { work, updated, replaced } = withFiles(read);
    const what =
      read.length === 1
        ? read[0]?.name
        : countOf(read.length, read[0]?.table ? 'table' : 'document');
    const news = updated > 0 ? `Updated ${countOf(updated, 'document')}.` : undefined;
    const notice = replaced ? `This replaced ${replaced}.` : news;
    change(
      `opening ${what}`,
      { ...work, failures: after(work.failures ?? state.failures) },
      notice,
    );
  }
  // The overview has a list of its own.
  if (failed.length === 0 || showsOverview()) return;
  const messages = state.failures.map(({ message }) => message);
  addToNotice(
    [...(messages.length > 1 ? [notOpened(state.failures)] : []), ...messages].join('\n'),
  );
}

/** Reads files and folders and shows them. A model file among them is put to use. */
export function openFiles(choices: (File | FileSystemEntry)[]): Promise<void> {
  clearNotice();
  return withProgress(async (signal, report) => {
    report('Looking at the files');
    const { wanted, passedOver } = await pickTexts(choices);
    const { read, failures, warnings } = await readAll(wanted, signal, report);
    for (const [folder, files] of passedOver) {
      const message = `Passed over ${countOf(files, 'file')} of other kinds in ${folder}.`;
      failures.push({ name: `${folder}/`, message, files });
    }
    if (wanted.length === 0) addToNotice('That folder has no documents in it.');
    show(...ofOneKind(read, failures));
    for (const warning of warnings) addToNotice(warning);
  });
}

/** Reads another sheet of the open workbook. */
export function openSheet(sheet: string | undefined): Promise<void> {
  return withProgress(async (signal, report) => {
    const [open, worker] = [state.files[0], new ReadingWorker()];
    if (!open?.workbook) return;
    report(`Reading ${sheet}`);
    try {
      const { table } = await worker.read({ file: open.workbook, name: open.name, sheet }, signal);
      change(`opening ${sheet}`, { files: [{ ...open, table }], textColumn: undefined });
    } catch (error) {
      if (!signal.aborted) notify(messageOf(error));
    } finally {
      worker.stop();
    }
  });
}
