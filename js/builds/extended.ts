// The build that also runs the other kinds of model, trains, and analyses collections. Its wasm
// is a module apart, so that a page downloads it once and can hand it to any worker.
import start, {
  __wbg_reset_state as reset,
  Engine,
  initSync,
} from '../../build/extended/keylight.js';
import { loaderOf } from '../engine.js';

export const loadExtended = loaderOf({ start, startNow: initSync, reset, Engine });
