// The script that runs inside a collection's worker. Each analysis has a worker of its own.
import { Collection, type Engine, type Study } from '../../build/extended/keylight.js';
import wasm from '../builds/extended-wasm.js';
import { loadExtended } from '../builds/extended.js';
import type { WithEngine } from '../engine.js';
import { settingsOf, structureOf } from '../extractor.js';
import type { Load } from '../worker/protocol.js';
import { serve } from '../worker/serve.js';
import { STEP_SIZE, type Step } from './protocol.js';

let withEngine: WithEngine<Engine>;
let collection: Collection;
let study: Study;

function take(step: Step, engine: Engine): unknown {
  switch (step.call) {
    case 'add':
      for (const { document, tags } of step.sources) {
        collection.add(document.text, structureOf(document), tags);
      }
      return undefined;
    case 'study':
      study = collection.study(settingsOf(step.options));
      return undefined;
    case 'advance':
      return study.advance(engine, STEP_SIZE);
    case 'finish':
      return study.finish(engine);
  }
}

serve(async (request: Load | Step) => {
  if (request.call !== 'load') return withEngine((engine) => take(request, engine));
  withEngine = await loadExtended(wasm, request.file);
  collection = new Collection();
  return undefined;
});
