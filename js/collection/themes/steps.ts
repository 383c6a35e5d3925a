// What a collection's worker does for `findThemes`.
import { ThemeFinder, type Engine } from '../../../build/extended/keylight.js';
import { settingsOf, structureOf } from '../../extractor.js';
import type { ThemeStep } from './protocol.js';

let finder: ThemeFinder;

export function takeThemeStep(step: ThemeStep, engine: Engine): unknown {
  switch (step.call) {
    case 'start-themes':
      finder = new ThemeFinder(settingsOf(step.options));
      return undefined;
    case 'read-texts': {
      const texts = step.documents.map(({ text }) => text);
      return finder.add(engine, texts, step.documents.map(structureOf));
    }
    case 'list-themes':
      return finder.finish(Math.min(step.top, 2 ** 32 - 1));
  }
}
