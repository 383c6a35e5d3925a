// Whether a reader can see some words, and how to bring them into sight.

function boxesAround(range: Range): Element[] {
  const boxes = [];
  for (let box = range.startContainer.parentElement; box;) {
    boxes.push(box);
    box =
      box.parentElement ??
      ((box.getRootNode() as ShadowRoot).host as HTMLElement | undefined) ??
      null;
  }
  // The overflow of these two belongs to the window.
  return boxes.filter((box) => box !== document.body && box !== document.documentElement);
}

const scrolls = (overflow: string) => /auto|scroll/.test(overflow);
const clips = (overflow: string) => /hidden|clip/.test(overflow);

/** Pixels. Text for screen readers keeps a box of one. */
const SLIVER = 2;

/** Whether scrolling, and opening `details`, would show it. */
export function canBeSeen(range: Range): boolean {
  const boxes = boxesAround(range);
  // What is in closed details has no layout to judge, so the outermost of them stands in.
  const closed = boxes.findLastIndex((box) => box.matches('details:not([open])'));
  let { left, right, top, bottom } = (boxes[closed] ?? range).getBoundingClientRect();
  for (const box of boxes.slice(closed + 1)) {
    const style = getComputedStyle(box);
    const edge = box.getBoundingClientRect();
    // Text that fades in as it is scrolled to is transparent until then.
    const fades = style.transitionDuration !== '0s' || style.animationName !== 'none';
    if (style.opacity === '0' && !fades) return false;
    if (
      /^rect\((?:[01]px,? ?){4}\)|^inset\((?:50|100)%/.test(
        style.clip === 'auto' ? style.clipPath : style.clip,
      )
    )
      return false;
    if (/^(?:inline|contents)$/.test(style.display)) continue;
    if (scrolls(style.overflowX)) [left, right] = [edge.left, edge.right];
    if (scrolls(style.overflowY)) [top, bottom] = [edge.top, edge.bottom];
    if (clips(style.overflowX))
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
    if (clips(style.overflowY))
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    if (right - left < SLIVER || bottom - top < SLIVER) return false;
  }
  const isRightToLeft = getComputedStyle(document.documentElement).direction === 'rtl';
  const isOnPage = (isRightToLeft || right + scrollX > 0) && bottom + scrollY > 0;
  return isOnPage && right - left >= SLIVER && bottom - top >= SLIVER;
}

/** Opens and scrolls every box around `range`, innermost first, so that it shows in each. */
export function reveal(range: Range): void {
  const boxes = boxesAround(range);
  for (const box of boxes) if (box instanceof HTMLDetailsElement) box.open = true;
  function bringInto(
    view: Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>,
    scroller: Element | Window,
  ): void {
    const { x, y, width } = range.getClientRects()[0] ?? range.getBoundingClientRect();
    const [across, down] = [x - view.x, y - view.y];
    // A fixed header or the stepper may cover the top and the bottom.
    const isClear = down > view.height * 0.2 && down < view.height * 0.75;
    const fits = across >= 0 && across + width <= view.width;
    scroller.scrollBy({
      left: fits ? 0 : across - Math.max(view.width - width, 0) / 2,
      top: isClear ? 0 : down - view.height * 0.4,
      behavior: 'instant',
    });
  }
  for (const box of [...boxes, document.body]) {
    const { overflowX, overflowY } = getComputedStyle(box);
    if (scrolls(overflowX) || scrolls(overflowY)) bringInto(box.getBoundingClientRect(), box);
  }
  bringInto(
    { x: 0, y: 0, width: document.documentElement.clientWidth, height: innerHeight },
    window,
  );
}
