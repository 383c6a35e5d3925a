import { button, byId, h } from './dom.js';
import { icon } from './icons.js';

/** Tells screen readers what others can see. */
export function announce(message: string): void {
  byId('announcer').textContent = message;
}

export function clearNotice(): void {
  byId('notice').replaceChildren();
}

/** Shows a message until it is closed or replaced; one that timed out could take an Undo with it. */
export function notify(message: string, action?: { label: string; run: () => void }): void {
  const act = () => {
    clearNotice();
    action?.run();
  };
  byId('notice').replaceChildren(
    h(
      'div',
      { class: 'notice' },
      h('p', { translate: 'no' }, message),
      action && button({ onclick: act }, action.label),
      button({ 'aria-label': 'Close this message', onclick: clearNotice }, icon('close')),
    ),
  );
}

let running: AbortController | undefined;

/** Shows a progress bar with a Cancel button while `work` runs. It cancels earlier work. */
export async function withProgress(
  work: (signal: AbortSignal, report: (label: string, share?: number) => void) => Promise<void>,
): Promise<void> {
  running?.abort();
  const controller = (running = new AbortController());
  const bar = byId('progress-bar');
  byId('progress-cancel').onclick = () => controller.abort();
  try {
    await work(controller.signal, (label, share) => {
      if (controller.signal.aborted) return;
      byId('progress').hidden = false;
      byId('progress-label').textContent = label;
      if (share === undefined) bar.removeAttribute('value');
      else bar.setAttribute('value', String(share));
    });
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    if (running === controller) byId('progress').hidden = true;
  }
}
