// The script that runs inside a collection's worker. Each analysis has a worker of its own.
import { Collection, type Engine, type Study } from '../../build/extended/keylight.js';
import { loadExtended } from '../builds/extended.js';
import { settingsOf, structureOf } from '../extractor.js';
import type { JobSetup } from '../worker/job.js';
import { serve } from '../worker/serve.js';
import { STEP_SIZE, type Step } from './protocol.js';
import type { ThemeStep } from './themes/protocol.js';
import { takeThemeStep } from './themes/steps.js';

let collection: Collection;
let study: Study;

function take(step: Step | ThemeStep, engine: Engine): unknown {
  switch (step.call) {
    case 'add':
      for (const { document, tags } of step.sources) {
        collection.add(document.text, structureOf(document), tags);
      }
      return undefined;
    case 'study':
      study = collection.study(settingsOf(step.options), step.newTags);
      return undefined;
    case 'advance':
      return study.advance(engine, STEP_SIZE);
    case 'finish':
      return study.finish(engine);
    default:
      return takeThemeStep(step, engine);
  }
}

serve(async ({ wasm, file }: JobSetup, packs) => {
  const withEngine = await loadExtended(wasm, file, packs);
  collection = new Collection();
  return (step: Step | ThemeStep) => withEngine((engine) => take(step, engine));
});
