// The build that runs the default model. Its wasm is part of every script that imports this.
import start, { __wbg_reset_state as reset, Engine, initSync } from '../../build/core/keylight.js';
import wasm from '../../build/core/keylight.wasm.gz';
import { loaderOf, type Packs } from '../engine.js';

const load = loaderOf({ start, startNow: initSync, reset, Engine });

export const loadCore = (file?: Uint8Array, packs?: Packs) => load(wasm, file, packs);
