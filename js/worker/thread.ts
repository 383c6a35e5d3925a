// The script that runs inside the worker, in browsers and in Node.
import { createExtractor } from '../extractor.js';
import type { Extractor } from '../types.js';
import type { Request } from './protocol.js';
import { serve } from './serve.js';

let extractor: Extractor;

async function perform(request: Request): Promise<unknown> {
  switch (request.call) {
    case 'load':
      extractor = await createExtractor(request.options);
      return undefined;
    case 'extract':
      return extractor.extract(request.input, request.options);
    case 'detectLanguage':
      return extractor.detectLanguage(request.input);
  }
}

serve(perform);
