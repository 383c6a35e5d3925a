import { button, h } from '../dom.js';
import { icon } from '../icons.js';
import type { PdfSurface } from './surface.js';

/** Times the width that fits the desk. */
const STEPS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4, 6];
const [LEAST, MOST] = [Math.min(...STEPS), Math.max(...STEPS)];

/** The buttons for the bar. The wheel zooms too with Ctrl, which is also how a touchpad sends a pinch. */
export function zoomControls(surface: PdfSurface): HTMLElement {
  let zoom = 1;
  function set(wanted = zoom, point?: WheelEvent): void {
    zoom = Math.min(MOST, Math.max(LEAST, wanted));
    fit.textContent = `${Math.round(zoom * 100)}%`;
    surface.zoomTo(zoom, point && { x: point.clientX, y: point.clientY });
  }
  const stepper = (label: string, sign: 'plus' | 'minus', next: () => number | undefined) =>
    button({ class: 'icon-button', 'aria-label': label, onclick: () => set(next()) }, icon(sign));
  const fit = button(
    { class: 'button quiet', title: 'Fit the width', onclick: () => set(1) },
    '100%',
  );
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    set(zoom * Math.exp(-Math.max(-20, Math.min(20, event.deltaY)) / 100), event);
  };
  surface.element.addEventListener('wheel', onWheel, { passive: false });
  return h(
    'div',
    { class: 'pdf-zoom', role: 'group', 'aria-label': 'Zoom' },
    stepper('Zoom out', 'minus', () => STEPS.findLast((step) => step < zoom)),
    fit,
    stepper('Zoom in', 'plus', () => STEPS.find((step) => step > zoom)),
  );
}
