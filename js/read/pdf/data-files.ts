// The files that pdf.js would fetch are modules of ours, so they load wherever our code does.
import { groupOfMap } from './map-groups.js';

export type DataModule = Promise<{ default: Record<string, string> }>;

const MAPS = {
  simplified: () => import('pdf-js-data/simplified-maps'),
  traditional: () => import('pdf-js-data/traditional-maps'),
  korean: () => import('pdf-js-data/korean-maps'),
  japanese: () => import('pdf-js-data/japanese-maps'),
};

/** Character maps are all that reading text needs. */
export const characterMaps = (file: string): DataModule | undefined =>
  file.endsWith('.bcmap') ? MAPS[groupOfMap(file)]() : undefined;

export async function unpackData(packed: string): Promise<Uint8Array> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
