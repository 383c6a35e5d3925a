import { EXTENSIONS, TABLE_EXTENSIONS } from 'keylight/read';

export interface Picked {
  file: File;
  /** With the folders above it, if the user chose a folder. */
  name: string;
}

const isHidden = (name: string) => name.startsWith('.');

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Chromium hands a folder over a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return entries.filter(({ name }) => !isHidden(name));
    entries.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isDirectory) {
    const entries = await entriesOf(entry as FileSystemDirectoryEntry);
    return (await Promise.all(entries.map(filesUnder))).flat();
  }
  const file = await new Promise<File>((...settle) =>
    (entry as FileSystemFileEntry).file(...settle),
  );
  return [{ file, name: entry.fullPath.slice(1) }];
}

/** A file chosen by itself is always tried; of a folder's files, only the documents are. */
export async function pick(choices: (File | FileSystemEntry)[], endings = EXTENSIONS) {
  const found = await Promise.all(
    choices.map(async (choice) =>
      choice instanceof File
        ? [{ file: choice, name: choice.webkitRelativePath || choice.name }]
        : filesUnder(choice),
    ),
  );
  const visible = found.flat().filter(({ name }) => !name.split('/').slice(1).some(isHidden));
  const wanted: Picked[] = [];
  /** By folder, the number of its files that are of other kinds. */
  const passedOver = new Map<string, number>();
  for (const picked of visible) {
    const [folder = '', inside] = picked.name.split('/');
    const name = picked.name.toLowerCase();
    if (!inside || endings.some((ending) => name.endsWith(ending))) wanted.push(picked);
    else passedOver.set(folder, (passedOver.get(folder) ?? 0) + 1);
  }
  wanted.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return { wanted, passedOver };
}

/** A folder's tables are read only if it is no folder of documents. */
export async function pickTexts(choices: (File | FileSystemEntry)[]) {
  const documents = await pick(choices);
  if (documents.wanted.length > 1 || documents.passedOver.size === 0) return documents;
  return pick(choices, [...EXTENSIONS, ...TABLE_EXTENSIONS]);
}
