import { keepAnalysing } from './analysis/schedule.js';
import { byId } from './dom.js';
import { followBackButton } from './history/back-button.js';
import { offerUndo } from './history/controls.js';
import { showModelChoice } from './models/choice.js';
import { notify } from './notices.js';
import { workOffline } from './offline/register.js';
import { showPanel } from './panel/index.js';
import { showSettings } from './panel/settings.js';
import { acceptInput } from './reading/intake.js';
import { offerSamples } from './samples/index.js';
import { keepSession, restoreSession } from './session/index.js';
import { showBar } from './sheet/bar.js';
import { showSheet } from './sheet/index.js';
import { showStepper } from './sheet/stepper.js';
import { showStrip } from './sheet/strip.js';
import { showsTables, state, watch } from './state.js';
import { messageOf } from './wording.js';

const report = (error: unknown) => void notify(messageOf(error));

showSheet(restoreSession());
keepSession();
offerUndo();
followBackButton();
showBar();
showStrip();
showStepper();
showSettings();
showModelChoice();
showPanel();
offerSamples();
acceptInput();
keepAnalysing();

byId('export').addEventListener('click', () => {
  import('./export/index.js').then(({ offerExport }) => offerExport()).catch(report);
});

byId('own-model').addEventListener('click', () => {
  import('./models/dialog.js').then(({ offerTraining }) => offerTraining()).catch(report);
});

let overview: Promise<void> | undefined;
watch(['files'], () => {
  if (state.files.length < 2 && !showsTables()) return;
  overview ??= import('./collection/index.js')
    .then(({ showOverview }) => showOverview())
    .catch(report);
});

// Private windows and plain HTTP have no service workers; the page then needs the network to load.
addEventListener('load', () => void workOffline().catch(() => undefined));
