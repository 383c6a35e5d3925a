import { svg } from './dom.js';

const PATHS = {
  close: 'M4 4l8 8M12 4l-8 8',
  up: 'M3.5 10L8 5.5l4.5 4.5',
  down: 'M3.5 6L8 10.5 12.5 6',
  back: 'M10 3.5L5.5 8l4.5 4.5',
  dismiss: 'M5.5 8h5M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  minus: 'M3 8h10',
  plus: 'M8 3v10M3 8h10',
  restore: 'M3 3v4h4M3.5 7A4.8 4.8 0 1 1 4.5 11.5',
};

export function icon(name: keyof typeof PATHS): SVGElement {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': true },
    svg('path', { d: PATHS[name] }),
  );
}
