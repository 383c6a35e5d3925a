const isAlike = (a: Node, b: Node) => a.cloneNode().isEqualNode(b.cloneNode());

function patch(parent: Node, children: Node[]): void {
  const olds = [...parent.childNodes];
  children.forEach((child, index) => {
    const old = olds[index];
    if (!old) parent.appendChild(child);
    else if (isAlike(old, child)) patch(old, [...child.childNodes]);
    else old.replaceWith(child);
  });
  for (const old of olds.slice(children.length)) old.remove();
}

/** Runs `change`, after which the focus is on the control with the same `data-key` as before. */
function keepingFocus(parent: HTMLElement, change: () => void): void {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute('data-key') : undefined;
  change();
  if (!key || focused?.isConnected) return;
  const successor = parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
  (successor ?? parent).focus({ preventScroll: true });
}

/**
 * Gives `parent` these children, but keeps each old node that is alike, so that results which
 * arrive during a click do not swallow it. A listener may depend only on its element's attributes.
 */
export function redraw(parent: HTMLElement, ...children: (Node | false | undefined)[]): void {
  keepingFocus(parent, () =>
    patch(
      parent,
      children.filter((child) => child instanceof Node),
    ),
  );
}
