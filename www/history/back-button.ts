import { openDocument } from '../actions.js';
import { showsPost, state, watch } from '../state.js';

const entry = () => (history.state as { post?: string } | null)?.post;

/** Gives a post an entry in the browser's history, so that Back returns to the overview. */
export function followBackButton(): void {
  /** Whether the page itself has asked to go back, and is waiting to arrive. */
  let leaving = false;

  function agree() {
    const post = showsPost() ? state.opened : undefined;
    if (leaving || post === entry()) return;
    if (post === undefined) {
      leaving = true;
      history.back();
    } else if (entry() === undefined) history.pushState({ post }, '');
    else history.replaceState({ post }, '');
  }

  history.scrollRestoration = 'manual';
  addEventListener('popstate', () => {
    const post = entry();
    const exists = post === undefined || state.files.some(({ name }) => name === post);
    if (!leaving && state.files.length > 1 && exists) openDocument(post);
    leaving = false;
    agree();
  });
  watch(['files', 'opened'], agree);
}
