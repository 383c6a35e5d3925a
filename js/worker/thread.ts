// The script that runs inside the worker, in browsers and in Node.
import { loadCore } from '../builds/core.js';
import { loadExtended } from '../builds/extended.js';
import { extractorOn } from '../extractor.js';
import type { Extractor } from '../types.js';
import type { Request } from './protocol.js';
import { serve } from './serve.js';

let extractor: Extractor;

async function perform(request: Request): Promise<unknown> {
  switch (request.call) {
    case 'load': {
      const { file, wasm } = request;
      extractor = extractorOn(await (wasm ? loadExtended(wasm, file) : loadCore(file)));
      return undefined;
    }
    case 'extract':
      return extractor.extract(request.input, request.options);
    case 'detectLanguage':
      return extractor.detectLanguage(request.input);
  }
}

serve(perform);
