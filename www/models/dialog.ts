// Training a model, saving it, and opening it again. Closing the dialog does not stop a training.
import { CORPUS_EXTENSIONS, readCorpus, train, type Learner } from 'keylight/train';
import { createExtractor } from 'keylight/worker';
import { openDialog } from '../dialog.js';
import { button, h } from '../dom.js';
import { notify } from '../notices.js';
import { pick } from '../reading/picked.js';
import { save } from '../save.js';
import { state, watch } from '../state.js';
import { messageOf } from '../wording.js';
import { bytesOf, useModel } from './choice.js';
import { outcomeOf } from './outcome.js';

const LEARNERS: Record<Learner, string> = {
  adapt: 'Adapt the default (best)',
  c45: 'C4.5 tree',
  bayes: 'Naive Bayes',
  perceptron: 'Multilayer perceptron',
  ripper: 'RIPPER rules',
  kea: 'KEA',
  sztergak: 'SZTERGAK',
};
const TRAINED_NAME = 'my-model.klm';

const learner = h(
  'select',
  { id: 'learner' },
  ...Object.entries(LEARNERS).map(([name, label]) => new Option(label, name)),
);
const [stage, bar] = [h('span'), h('progress')];
const cancel = button({ class: 'button' }, 'Cancel');
const progress = h('div', { class: 'working', hidden: '' }, h('label', {}, stage, bar), cancel);
const outcome = h('div', { class: 'outcome', role: 'status' });
const download = button({ class: 'button', onclick: downloadModel }, 'Download model');

function downloadModel(): void {
  if (state.ownModel) save(new Blob([bytesOf(state.ownModel)]), state.ownModel.name);
}

async function trainOn(files: File[], signal: AbortSignal): Promise<Node> {
  const reporting = (label: string) => (done: number, total: number) => {
    stage.textContent = label;
    bar.value = done / (total || 1);
  };
  const { wanted } = await pick(files, CORPUS_EXTENSIONS);
  if (wanted.length === 0) throw new Error('That folder has no documents that Keylight reads.');
  const sources = wanted.map(({ file, name }) => ({ name, source: file }));
  const corpus = await readCorpus(sources, { signal, onProgress: reporting('Reading') });
  if (corpus.examples.length === 0) throw new Error(`Nothing to train on. ${corpus.skipped[0]}`);
  const training = await train(corpus.examples, {
    learner: learner.value as Learner,
    language: state.settings.language,
    signal,
    onProgress: reporting('Training'),
  });
  useModel(TRAINED_NAME, training.model);
  return outcomeOf({ ...training, skipped: [...corpus.skipped, ...training.skipped] });
}

async function openModel([file]: File[], signal: AbortSignal): Promise<Node> {
  const model = new Uint8Array(await (file as File).arrayBuffer());
  // A file that is refused must not take the place of a good one.
  (await createExtractor({ model })).terminate();
  signal.throwIfAborted();
  useModel((file as File).name, model);
  return h('p', {}, `${file?.name} is now in use.`);
}

let running: AbortController | undefined;

async function run(work: typeof trainOn, files: File[]): Promise<void> {
  running?.abort();
  const controller = (running = new AbortController());
  cancel.onclick = () => controller.abort();
  stage.textContent = 'Reading';
  bar.removeAttribute('value');
  outcome.replaceChildren();
  progress.hidden = false;
  const result = await work(files, controller.signal).catch((error: unknown) =>
    h('p', { translate: 'no' }, controller.signal.aborted ? 'Cancelled.' : messageOf(error)),
  );
  if (running !== controller) return;
  progress.hidden = true;
  outcome.replaceChildren(result);
  if (!content.isConnected) notify('Training has ended.', { label: 'Show', run: offerTraining });
}

function chooser(label: string, attributes: Record<string, string>, work: typeof trainOn) {
  const input = h('input', { type: 'file', ...attributes });
  input.addEventListener('change', () => {
    const files = Array.from(input.files ?? []);
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
    if (files.length > 0) void run(work, files);
  });
  return h('label', { class: 'button' }, label, input);
}

const content = h(
  'div',
  { class: 'training' },
  h(
    'p',
    {},
    'Teach Keylight your keyphrases with a few dozen labelled documents, or more. They never leave this device.',
  ),
  h(
    'ul',
    { class: 'kinds' },
    h('li', {}, 'CSV or JSON Lines, with “text” and “keyphrases”'),
    h('li', {}, 'Markdown with tags in its front matter'),
    h('li', {}, 'Any documents, each with a .key file of one phrase a line'),
  ),
  h('label', { class: 'learner' }, 'Learner', learner),
  h(
    'div',
    { class: 'choices' },
    chooser('Train on files', { id: 'corpus-files', multiple: '' }, trainOn),
    chooser('Train on a folder', { id: 'corpus-folder', webkitdirectory: '' }, trainOn),
  ),
  progress,
  outcome,
  h(
    'div',
    { class: 'choices keeping' },
    download,
    chooser('Open a saved model', { id: 'model-file' }, openModel),
  ),
);

watch(['ownModel'], () => (download.disabled = !state.ownModel));

export function offerTraining(): void {
  openDialog('Train your own model', content);
}
