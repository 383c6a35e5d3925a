// The script that runs inside a training's worker. Each call has a worker of its own.
import { Examples, type Engine } from '../../build/extended/keylight.js';
import { loadExtended } from '../builds/extended.js';
import { settingsOf, structureOf } from '../extractor.js';
import type { JobSetup } from '../worker/job.js';
import type { OnProgress } from '../worker/protocol.js';
import { serve } from '../worker/serve.js';
import type { Step } from './protocol.js';

let examples: Examples;

function take(step: Step, engine: Engine, report: OnProgress): unknown {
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

serve(async ({ wasm, file }: JobSetup, packs) => {
  const withEngine = await loadExtended(wasm, file, packs);
  examples = new Examples();
  return (step: Step, report) => withEngine((engine) => take(step, engine, report));
});
