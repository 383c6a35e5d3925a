import { createExtractor, type ModelName } from 'keylight/worker';
import { byId } from '../dom.js';
import { change } from '../history/index.js';
import type { Picked } from '../reading/picked.js';
import { state, update, watch, type OwnModel, type State } from '../state.js';

const MODELS: Record<ModelName, string> = {
  default: 'Default model',
  c45: 'C4.5 tree (2012)',
  bayes: 'Naive Bayes (2012)',
  sztergak: 'SZTERGAK (2010)',
  kea: 'KEA (1999)',
};

export const modelBytes = ({ base64 }: OwnModel) =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

export function chosenModel(): ModelName | Uint8Array | undefined {
  return state.model === 'own' ? state.ownModel && modelBytes(state.ownModel) : state.model;
}

/** Makes a file the user's own model, and chooses it. */
export function useModel(name: string, bytes: Uint8Array): void {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const earlier = state.ownModel;
  const notice =
    earlier && earlier.base64 !== base64
      ? `${name} is now in use, in place of ${earlier.name === name ? 'the earlier one' : earlier.name}.`
      : `${name} is now in use.`;
  change(`using ${name}`, { model: 'own', ownModel: { name, base64 } }, notice);
}

/** By its ending, or by the signature and the binary version number that it starts with. */
export const isModelFile = async ({ name, file }: Picked) =>
  /\.klm$/i.test(name) || /^KEYLIGHT.\0/s.test(await file.slice(0, 10).text());

export async function openModel(file: File, signal: AbortSignal): Promise<void> {
  const model = new Uint8Array(await file.arrayBuffer());
  // A file that is refused must not take the place of a good one.
  (await createExtractor({ model })).terminate();
  signal.throwIfAborted();
  useModel(file.name, model);
}

export function showModelChoice(): void {
  const select = byId('model') as HTMLSelectElement;
  select.addEventListener('change', () => update({ model: select.value as State['model'] }));
  watch(['ownModel'], () => {
    const choices = { ...MODELS, ...(state.ownModel && { own: state.ownModel.name }) };
    select.replaceChildren(
      ...Object.entries(choices).map(([name, label]) => new Option(label, name)),
    );
  });
  watch(['model', 'ownModel'], () => {
    select.value = state.model;
    // Every other model has the one style of its training documents.
    byId('settings')
      .querySelector('.switch')
      ?.toggleAttribute('inert', state.model !== 'default');
  });
}
