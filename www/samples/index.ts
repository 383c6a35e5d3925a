import { replaceDraft } from '../actions.js';
import { button, byId } from '../dom.js';
import { notify } from '../notices.js';
import { showsDraft, state, watch } from '../state.js';
import { messageOf } from '../wording.js';

const SAMPLES = {
  'News story': () => import('./news.js'),
  'Research paper': () => import('./paper.js'),
  'Blog post': () => import('./post.js'),
};

/** Offers sample texts while the text box is empty. */
export function offerSamples(): void {
  const samples = byId('samples');
  for (const [label, load] of Object.entries(SAMPLES)) {
    const onclick = async () => {
      try {
        replaceDraft('opening a sample', (await load()).text);
        byId('results').focus({ preventScroll: true });
      } catch (error) {
        notify(messageOf(error));
      }
    };
    samples.append(button({ class: 'button', onclick: () => void onclick() }, label));
  }
  watch(['draft', 'files'], () => (samples.hidden = !showsDraft() || state.draft !== ''));
}
