import { serve } from '../../worker/serve.js';
import type { Task } from './tasks.js';
import { prepareWork, type Settings } from './work.js';

serve(async (settings: Settings) => {
  const work = await prepareWork(settings);
  return (task: Task) => work(task);
});
