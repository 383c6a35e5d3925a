// Puppeteer's keyboard and mouse, as WebDriver's actions.

const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  '\n': '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  Space: ' ',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

export function inputOf(send) {
  const perform = (type, actions) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const key = (type) => (name) => ({ type, value: KEYS[name] ?? name });
  const [down, up] = [key('keyDown'), key('keyUp')];
  const stroke = (name) => [down(name), up(name)];
  const move = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
  const [press, release] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    keyboard: {
      down: (name) => perform('key', [down(name)]),
      up: (name) => perform('key', [up(name)]),
      press: (name) => perform('key', stroke(name)),
      type: (text) => perform('key', [...text].flatMap(stroke)),
    },
    mouse: {
      move: (x, y) => perform('pointer', [move(x, y)]),
      down: () => perform('pointer', [press]),
      up: () => perform('pointer', [release]),
      click: (x, y, { count = 1 } = {}) =>
        perform('pointer', [move(x, y), ...Array(count).fill([press, release]).flat()]),
    },
  };
}
