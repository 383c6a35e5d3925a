import type { ModelName } from 'keylight/worker';
import { byId } from '../dom.js';
import { notify } from '../notices.js';
import { state, update, watch, type OwnModel, type State } from '../state.js';

const MODELS: Record<ModelName, string> = {
  default: 'Default model',
  c45: 'C4.5 tree (2012)',
  bayes: 'Naive Bayes (2012)',
  sztergak: 'SZTERGAK (2010)',
  kea: 'KEA (1999)',
};

export const bytesOf = ({ base64 }: OwnModel) =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

export function chosenModel(): ModelName | Uint8Array | undefined {
  return state.model === 'own' ? state.ownModel && bytesOf(state.ownModel) : state.model;
}

/** Makes a file the user's own model, and chooses it. */
export function useModel(name: string, bytes: Uint8Array): void {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const earlier = state.ownModel;
  update({ model: 'own', ownModel: { name, base64 } });
  if (!earlier || earlier.base64 === base64) return;
  notify(`This replaced ${earlier.name}.`, {
    label: 'Undo',
    run: () => update({ ownModel: earlier }),
  });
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
