// The script that runs inside the worker, in browsers and in Node.
import { loadCore } from '../builds/core.js';
import { loadExtended } from '../builds/extended.js';
import { extractorOn } from '../extractor.js';
import type { Loadout } from '../models.js';
import type { Request } from './extractor.js';
import { serve } from './serve.js';

serve(async ({ file, wasm, packs: first }: Loadout, packs) => {
  for (const pack of first ?? []) packs.add(pack);
  const extractor = extractorOn(
    await (wasm ? loadExtended(wasm, file, packs) : loadCore(file, packs)),
  );
  return (request: Request) =>
    request.call === 'extract'
      ? extractor.extract(request.input, request.options)
      : extractor.detectLanguage(request.input);
});
