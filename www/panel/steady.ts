import { watch } from '../state.js';

/** The box that scrolls the results. On a narrow screen that is the page. */
function scrollerOf(results: HTMLElement): Element {
  const inner = [results, results.parentElement].find(
    (box) => box && box.scrollHeight > box.clientHeight,
  );
  return inner ?? document.documentElement;
}

/**
 * Keeps a clicked row under the pointer, though the card above it closes. Where scrolling cannot
 * make up for that, the list gets a margin until the pointer leaves.
 */
export function holdClickedRow(results: HTMLElement): void {
  let held: { place: number; top: number } | undefined;
  const rows = () => [...results.querySelectorAll('.phrases > li > .row')];
  const lend = (side: 'above' | 'below', pixels: number) =>
    results.style.setProperty(`--${side}`, `${Math.max(0, pixels)}px`);
  const release = () => (['above', 'below'] as const).forEach((side) => lend(side, 0));

  const note = ({ target, detail }: MouseEvent) => {
    const row = (target as Element).closest('.phrases .phrase')?.parentElement;
    // A click from the keyboard has no pointer to stay under.
    held =
      row && detail > 0
        ? { place: rows().indexOf(row), top: row.getBoundingClientRect().top }
        : undefined;
  };
  const restore = () => {
    const [row, top] = [held && rows()[held.place], held?.top ?? 0];
    held = undefined;
    if (!row) return;
    // The row is measured once for each margin, since each may start or stop the scrolling.
    const drift = () => row.getBoundingClientRect().top - top;
    release();
    scrollerOf(results).scrollTop += drift();
    lend('above', -drift());
    lend('below', drift());
    scrollerOf(results).scrollTop += drift();
  };
  results.addEventListener('click', note, { capture: true });
  results.addEventListener('click', restore);
  results.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || release());
  watch(['analysis', 'view'], release);
}
