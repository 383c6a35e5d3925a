// Training a model, saving it, and opening it again. Closing the dialog does not stop a training.
import { CORPUS_EXTENSIONS, KeylightError, readCorpus, train } from 'keylight/train';
import type { Corpus, CorpusOptions, Learner } from 'keylight/train';
import { openDialog } from '../dialog.js';
import { button, byId, h } from '../dom.js';
import { addToNotice, notify } from '../notices.js';
import { pick } from '../reading/picked.js';
import { save } from '../save.js';
import { state, watch } from '../state.js';
import { messageOf } from '../wording.js';
import { modelBytes, openModel, useModel } from './choice.js';
import { columnChoice, columnsIn } from './columns.js';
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
/** The same on the page, for when the dialog is closed. */
const [pageStage, pageBar] = [h('span'), h('progress')];
const reminder = h(
  'div',
  { id: 'training', class: 'notice' },
  h('label', {}, pageStage, pageBar),
  button({ onclick: offerTraining }, 'Show'),
);
const outcome = h('div', { class: 'outcome', role: 'status' });
const download = button({ class: 'button', onclick: downloadModel }, 'Download model');

function downloadModel(): void {
  if (state.ownModel) save(new Blob([modelBytes(state.ownModel)]), state.ownModel.name);
}

function showProgress(label: string, share?: number): void {
  stage.textContent = label;
  pageStage.textContent = `Your model: ${label.toLowerCase()}`;
  for (const each of [bar, pageBar]) {
    if (share === undefined) each.removeAttribute('value');
    else each.value = share;
  }
}

async function trainOn(files: File[], signal: AbortSignal, fields?: CorpusOptions): Promise<Node> {
  const reporting = (label: string) => (done: number, total: number) =>
    showProgress(label, done / (total || 1));
  const { wanted } = await pick(files, CORPUS_EXTENSIONS);
  if (wanted.length === 0) throw new Error('That folder has no documents that Keylight reads.');
  const sources = wanted.map(({ file, name }) => ({ name, source: file }));
  let corpus: Corpus;
  try {
    corpus = await readCorpus(sources, { ...fields, signal, onProgress: reporting('Reading') });
  } catch (error) {
    if (!(error instanceof KeylightError) || error.code !== 'invalid-option') throw error;
    if (!content.isConnected) offerTraining();
    return columnChoice(await columnsIn(wanted, signal), (chosen) => {
      void run((files, signal) => trainOn(files, signal, chosen), files);
    });
  }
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

async function openSaved([file]: File[], signal: AbortSignal): Promise<Node> {
  await openModel(file as File, signal);
  return new Text();
}

let running: AbortController | undefined;

async function run(work: typeof trainOn, files: File[]): Promise<void> {
  running?.abort();
  const controller = (running = new AbortController());
  cancel.onclick = () => controller.abort();
  showProgress('Reading');
  outcome.replaceChildren();
  progress.hidden = false;
  byId('notices').prepend(reminder);
  let failure: string | undefined;
  const result = await work(files, controller.signal).catch((error: unknown) => {
    failure = controller.signal.aborted ? 'Cancelled.' : messageOf(error);
    return h('p', { translate: 'no' }, failure);
  });
  if (running !== controller) return;
  running = undefined;
  progress.hidden = true;
  reminder.remove();
  outcome.replaceChildren(result);
  if (content.isConnected) return;
  if (failure) notify(`Training failed. ${failure}`, { label: 'Show', run: offerTraining });
  else addToNotice('Its scores are under “Train your own”.');
}

// A training cannot be kept over a reload.
addEventListener('beforeunload', (event) => running && event.preventDefault());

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
    h('li', {}, 'CSV, XLSX or JSON Lines, with a text and its keyphrases in each row'),
    h('li', {}, 'A Scopus, Web of Science, PubMed, RIS or BibTeX export with keywords'),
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
    chooser('Open a saved model', { id: 'model-file' }, openSaved),
  ),
);

watch(['ownModel'], () => {
  download.disabled = !state.ownModel;
  // After an Undo, the scores would be those of another model.
  outcome.replaceChildren();
});

export function offerTraining(): void {
  openDialog('Train your own model', content);
}
