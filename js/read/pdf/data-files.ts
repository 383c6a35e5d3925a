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
