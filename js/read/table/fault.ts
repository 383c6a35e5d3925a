import { KeylightError } from '../../error.js';
import type { Job } from '../job.js';

export const faultAt = (job: Job, line: number, fault: string, cause?: unknown) =>
  new KeylightError('invalid-input', `${job.subject}, line ${line}: ${fault}`, { cause });
