import { parentPort, workerData } from 'node:worker_threads';
import type { Task } from './tasks.js';
import { prepareWork, type Settings } from './work.js';

const work = await prepareWork(workerData as Settings);
parentPort?.on('message', (task: Task) => {
  void work(task).then((outcome) => parentPort?.postMessage(outcome));
});
