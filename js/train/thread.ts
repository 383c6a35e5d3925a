// The script that runs inside a training's worker. Each call has a worker of its own.
import { Examples, type Engine } from '../../build/extended/keylight.js';
import { loadExtended } from '../builds/extended.js';
import type { WithEngine } from '../engine.js';
import { settingsOf, structureOf } from '../extractor.js';
import type { Load } from '../worker/protocol.js';
import { serve } from '../worker/serve.js';
import type { Step } from './protocol.js';

let withEngine: WithEngine<Engine>;
let examples: Examples;

function take(step: Step, engine: Engine, report: (percent: number) => void): unknown {
  const settings = settingsOf(step.options);
  switch (step.call) {
    case 'add': {
      const { document, keyphrases } = step;
      return examples.add(document.text, structureOf(document), keyphrases, settings.language);
    }
    case 'train':
      return examples.train(engine, step.learner, settings, report);
    case 'evaluate':
      return examples.evaluate(engine, settings, report);
  }
}

serve(async (request: (Load & { wasm: string }) | Step, report) => {
  if (request.call !== 'load') return withEngine((engine) => take(request, engine, report));
  withEngine = await loadExtended(request.wasm, request.file);
  examples = new Examples();
  return undefined;
});
