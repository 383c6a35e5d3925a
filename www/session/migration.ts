import { phrasesIn } from '../corrections.js';
import type { Edits, OpenFile, State } from '../state.js';
import { load } from './storage.js';

/** In format 1, all files shared one set of corrections, and a failure was only its message. */
interface FirstFiles {
  files: OpenFile[];
  fileEdits: Edits;
  failures: string[];
  opened?: string;
}

function migrated({ files, fileEdits, failures, opened }: FirstFiles): Partial<State> {
  const isAlone = files.length === 1;
  const editsOf = ({ document }: OpenFile) =>
    isAlone ? fileEdits : { dismissed: [], added: phrasesIn(document.text, fileEdits.added) };
  return {
    files,
    opened,
    fileEdits: Object.fromEntries(files.map((file) => [file.name, editsOf(file)])),
    dismissedThemes: isAlone ? [] : fileEdits.dismissed,
    failures: failures.map((message) => ({ name: message, message, files: 1 })),
  };
}

/** The work that release 0.1.0 left in this tab, if any. */
export function savedByFirstRelease(): Partial<State> {
  const unchanged = ['settings', 'draft', 'model'].map((group) => load(group, 1));
  const files = load('files', 1) as FirstFiles | undefined;
  return Object.assign({}, ...unchanged, files && migrated(files)) as Partial<State>;
}
