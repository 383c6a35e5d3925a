// As much of Puppeteer's Page as the tests use, on one WebDriver window.
import { setTimeout as sleep } from 'node:timers/promises';
import { inputOf } from './input.js';

/** WebDriver's key for a reference to an element. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** Runs in the page. As in Puppeteer, `>>>` enters the shadow trees of what stands before it. */
function all(selector) {
  const [outer, inner] = selector.split('>>>');
  const found = [...document.querySelectorAll(outer.trim() || '*')];
  return inner
    ? found.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(inner) ?? [])])
    : found;
}

/** Runs in the page, and gives the point to click. */
function centreOf(element) {
  let box = element.getClientRects()[0];
  const hit = element.getRootNode().elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (!element.contains(hit))
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  box = element.getClientRects()[0];
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export class Page {
  #send;
  #timeout = 30_000;
  #onError = () => {};
  #url = 'about:blank';
  #isClosed = false;

  constructor(send) {
    this.#send = send;
    Object.assign(this, inputOf(send));
  }

  setDefaultTimeout = (timeout) => (this.#timeout = timeout);
  isClosed = () => this.#isClosed;
  url = () => this.#url;
  title = () => this.evaluate(() => document.title);

  /** WebDriver runs no script before a page's own, so errors are heard only once it has loaded. */
  on(event, listener) {
    if (event !== 'pageerror') throw new Error(`WebDriver has no event '${event}'.`);
    this.#onError = listener;
  }

  async #navigate(path, body) {
    await this.#reportErrors();
    await this.#send('POST', path, body);
    await this.evaluate(() => {
      window.uncaught = [];
      addEventListener('error', ({ message }) => window.uncaught.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.uncaught.push(String(reason)));
    });
    // The driver answers before module scripts have run.
    await this.waitForFunction(() => document.readyState === 'complete');
  }

  async #reportErrors() {
    for (const message of await this.evaluate(() => window.uncaught ?? []))
      this.#onError({ message });
  }

  goto = (url) => this.#navigate('/url', { url: (this.#url = url) });
  reload = () => this.#navigate('/refresh');

  async waitForNavigation() {
    await this.evaluate(() => (window.isOld = true));
    await this.waitForFunction(() => !window.isOld && document.readyState === 'complete');
  }

  async close() {
    await this.#reportErrors();
    this.#isClosed = true;
    await this.#send('DELETE', '/window');
  }

  async setViewport({ width, height }) {
    const [across, down] = await this.evaluate(() => [
      outerWidth - innerWidth,
      outerHeight - innerHeight,
    ]);
    await this.#send('POST', '/window/rect', {
      x: 0,
      y: 0,
      width: width + across,
      height: height + down,
    });
  }

  #run(expression, args) {
    const script = `const all = ${all}; const args = [...arguments]; return ${expression};`;
    return this.#send('POST', '/execute/sync', { script, args });
  }

  /** Results cross as JSON, which would turn `undefined` into `null`. */
  async #value(expression, args) {
    const wrapped = `(async () => JSON.stringify({ value: await ${expression} }))()`;
    return JSON.parse(await this.#run(wrapped, args)).value;
  }

  evaluate(code, ...args) {
    if (typeof code === 'string')
      return this.#send('POST', '/execute/sync', { script: code, args });
    return this.#value(`(${code})(...args)`, args);
  }

  $eval = (selector, code, ...args) =>
    this.#value(`(${code})(all(args[0])[0], ...args.slice(1))`, [selector, ...args]);
  $$eval = (selector, code, ...args) =>
    this.#value(`(${code})(all(args[0]), ...args.slice(1))`, [selector, ...args]);
  $$ = async (selector) =>
    (await this.#run('all(args[0])', [selector])).map((found) => this.#handle(found));
  $ = async (selector) => (await this.$$(selector))[0] ?? null;

  async #until(expression, args) {
    const settled = `Promise.resolve(${expression}).then((found) => found instanceof Element ? found : !!found)`;
    for (const end = Date.now() + this.#timeout; Date.now() < end; await sleep(50)) {
      // A script that a navigation cuts short is asked again.
      const found = await this.#run(settled, args).catch((error) => {
        if (!/unloaded|no such frame/.test(error.message)) throw error;
      });
      if (found) return this.#handle(found);
    }
    throw new Error(`Waited in vain for ${expression} with ${JSON.stringify(args)}`);
  }

  waitForFunction = (code, _, ...args) => this.#until(`(${code})(...args)`, args);

  waitForSelector(selector, { visible, hidden } = {}) {
    const shown =
      'all(args[0]).slice(0, 1).find((found) => found.checkVisibility({ visibilityProperty: true }))';
    return this.#until(hidden ? `!${shown}` : visible ? shown : 'all(args[0])[0]', [selector]);
  }

  #handle(element) {
    const evaluate = (code, ...args) => this.evaluate(code, element, ...args);
    const focus = () => evaluate((element) => element.focus());
    return {
      evaluate,
      focus,
      hover: async () => this.mouse.move(...(await evaluate(centreOf))),
      click: async (options) => this.mouse.click(...(await evaluate(centreOf)), options),
      type: (text) => focus().then(() => this.keyboard.type(text)),
      select: (value) =>
        evaluate((select, value) => {
          select.value = value;
          for (const type of ['input', 'change'])
            select.dispatchEvent(new Event(type, { bubbles: true }));
        }, value),
      uploadFile: (...paths) =>
        this.#send('POST', `/element/${element[ELEMENT]}/value`, { text: paths.join('\n') }),
    };
  }

  click = async (selector, options) => (await this.$(selector)).click(options);
  focus = async (selector) => (await this.$(selector)).focus();
  hover = async (selector) => (await this.$(selector)).hover();
  type = async (selector, text) => (await this.$(selector)).type(text);
  select = async (selector, value) => (await this.$(selector)).select(value);
}
