import { button, byId, h } from './dom.js';
import { icon } from './icons.js';

/** Tells screen readers what others can see. */
export function announce(message: string): void {
  byId('announcer').textContent = message;
}

export function clearNotice(): void {
  byId('notice').replaceChildren();
}

/** A modal dialog shuts off the page behind it, so the message goes inside while one is open. */
function bringToFront(notice: HTMLElement): void {
  const dialog = document.querySelector('dialog[open]');
  if (!dialog || dialog.contains(notice)) return;
  dialog.append(notice);
  dialog.addEventListener('close', () => byId('notices').append(notice), { capture: true });
}

/** Shows a message until it is closed or replaced. */
export function notify(message: string, action?: { label: string; run: () => void }): HTMLElement {
  const act = () => {
    clearNotice();
    action?.run();
  };
  const notice = h(
    'div',
    { class: 'notice' },
    h('p', { translate: 'no' }, message),
    action && button({ onclick: act }, action.label),
    button({ 'aria-label': 'Close this message', onclick: clearNotice }, icon('close')),
  );
  bringToFront(byId('notice'));
  byId('notice').replaceChildren(notice);
  return notice;
}

/** Says more, and keeps what the message already offers. */
export function addToNotice(message: string): void {
  const shown = byId('notice').querySelector('p');
  if (shown) shown.append(`\n${message}`);
  else notify(message);
}

export type ReportProgress = (label: string, share?: number) => void;

let running: AbortController | undefined;

/** Shows a progress bar with a Cancel button while `work` runs. It cancels earlier work. */
export async function withProgress(
  work: (signal: AbortSignal, report: ReportProgress) => Promise<void>,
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
