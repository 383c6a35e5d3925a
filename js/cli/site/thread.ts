import { parentPort, workerData } from 'node:worker_threads';
import type { SiteFile } from './folder.js';
import { readPage, type PageSettings } from './page.js';

parentPort?.on('message', (file: SiteFile) => {
  void readPage(file, workerData as PageSettings).then((reading) =>
    parentPort?.postMessage(reading),
  );
});
