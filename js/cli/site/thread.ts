import { serve } from '../../worker/serve.js';
import type { FoundFile } from '../files.js';
import { readFile, type ReadSettings } from './reading.js';

serve((settings: ReadSettings) => (file: FoundFile) => readFile(file, settings));
