import type { Convention } from '../../front-matter/index.js';
import { serve } from '../../worker/serve.js';
import type { FoundFile } from '../files.js';
import { readFile } from './reading.js';

serve((convention: Convention) => (file: FoundFile) => readFile(file, convention));
