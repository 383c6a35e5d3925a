// Where newly read files go among the open ones, and which corrections follow them.
import { phrasesIn } from '../corrections.js';
import { isVersionOf } from '../history/splice.js';
import { editsOf, NO_FILES, showsTables, state, type OpenFile, type Work } from '../state.js';
import { countOf } from '../wording.js';

/** A path in a folder names one document. Two loose files may share a name and nothing else. */
const isNewer = (old: OpenFile, { name, document }: OpenFile) =>
  name.includes('/') || isVersionOf(old.document.text, document.text);

const nameOf = (files: OpenFile[]) =>
  files.length > 1 ? countOf(files.length, 'file') : files[0]?.name;

/**
 * The work once `read` is opened. It joins many open documents, and replaces a single one.
 * A newer version takes its document's place and corrections; a namesake gets a number.
 * Tables replace whatever is open.
 */
export function withFiles(read: OpenFile[]): {
  work: Partial<Work>;
  updated: number;
  /** Names what is no longer open. */
  replaced?: string;
} {
  if (read[0]?.table) {
    return { work: { ...NO_FILES, files: read }, updated: 0, replaced: nameOf(state.files) };
  }
  const joins = state.files.length > 1 && !showsTables();
  const earlier = new Map(state.files.map((file) => [file.name, file]));
  const files = new Map(joins ? earlier : []);
  const edits = new Map(joins ? Object.entries(state.fileEdits) : []);
  const names: string[] = [];
  let updated = 0;
  for (const file of read) {
    const { text } = file.document;
    const isFree = (name: string) => {
      const other = files.get(name);
      if (!other || other.document.text === text) return true;
      return other === earlier.get(name) && isNewer(other, file);
    };
    let { name } = file;
    for (let copy = 2; !isFree(name); copy++) name = `${file.name} (${copy})`;
    const old = earlier.get(name);
    if (old && isNewer(old, file)) {
      const { added, dismissed } = editsOf(name);
      const isEdited = old.document.text !== text;
      edits.set(name, { dismissed, added: isEdited ? phrasesIn(text, added) : added });
      updated += Number(isEdited);
    }
    files.set(name, { ...file, name });
    names.push(name);
  }
  const readsOn = files.size === 1 || (joins && read.length === 1 && state.opened !== undefined);
  const work: Partial<Work> = {
    ...(!joins && NO_FILES),
    files: [...files.values()],
    fileEdits: Object.fromEntries(edits),
    opened: readsOn ? names[0] : undefined,
  };
  const replaced = nameOf(joins ? [] : state.files.filter(({ name }) => !edits.has(name)));
  return { work, updated, replaced };
}
