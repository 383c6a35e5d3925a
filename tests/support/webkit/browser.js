// Starts WebKitGTK on a virtual display. Puppeteer cannot drive it, so this speaks WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Page } from './page.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startDisplay() {
  const flags = ['-displayfd', '1', '-screen', '0', '1400x1100x24', '-nolisten', 'tcp'];
  const server = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return { server, name: `:${String(number).trim()}` };
}

export async function launchWebKit(driverPath) {
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  const driver = spawn(driverPath, [`--port=${port}`, '--host=127.0.0.1'], {
    // Without a graphics card, compositing only costs time.
    env: {
      ...process.env,
      DISPLAY: display.name,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      no_proxy: '127.0.0.1',
    },
    stdio: 'ignore',
    // The browser and its helpers join the driver's process group, and end with it.
    detached: true,
  });
  function stop() {
    process.off('exit', stop);
    process.kill(-driver.pid);
    display.server.kill();
  }
  process.on('exit', stop);

  async function request(method, path, body) {
    const settings = { method, body: method === 'POST' ? JSON.stringify(body ?? {}) : undefined };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, settings)).json();
    if (value?.error && 'stacktrace' in value)
      throw new Error(`${value.error}: ${value.message} (${path})`);
    return value;
  }
  for (
    let tries = 0;
    tries < 600 && !(await request('GET', '/status').catch(() => false));
    tries++
  ) {
    await sleep(50);
  }
  const alwaysMatch = { acceptInsecureCerts: true, timeouts: { script: 90_000 } };
  const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch } });
  const inSession = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);

  // Commands go to one window at a time. The first stays open, or the session would end.
  const first = await inSession('GET', '/window');
  let current = first;
  let queue = Promise.resolve();
  function send(handle, method, path, body) {
    const result = queue.then(async () => {
      if (current !== handle) await inSession('POST', '/window', { handle });
      current = handle;
      return inSession(method, path, body);
    });
    queue = result.catch(() => {});
    return result;
  }
  return {
    async newPage() {
      const { handle } = await send(first, 'POST', '/window/new', { type: 'window' });
      return new Page((...command) => send(handle, ...command));
    },
    close: () => inSession('DELETE', '').finally(stop),
  };
}
