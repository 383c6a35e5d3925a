// Keeps the page's own files for use offline. It never sees the user's text.

/** Defined by the build: every file of the site, and a digest of their contents. */
declare const FILES: string[];
declare const VERSION: string;

// TypeScript's own types for service workers cannot be loaded beside those of the DOM.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Milliseconds that a slow network gets before the stored page is shown. */
const PATIENCE = 3000;

const { scope } = worker.registration;
const prefix = `keylight ${scope} `;

/** Oldest first. Other sites may share the origin. */
const versions = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function stored(url: string): Promise<Response | undefined> {
  for (const cacheName of (await versions()).reverse()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** The page comes from the network when it can, so a reload always brings the newest version. */
async function freshPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 500 ? response : ((await stored(scope)) ?? fresh);
}

worker.addEventListener('install', (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(prefix + VERSION).then((cache) => cache.addAll(requests)));
});

// This waits for the last older tab to close, which until then may still load its own files.
worker.addEventListener('activate', (event) => {
  const dropOthers = async () => {
    for (const name of await versions()) if (name !== prefix + VERSION) await caches.delete(name);
  };
  event.waitUntil(dropOthers().then(() => worker.clients.claim()));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, '');
  if (address === scope || address === `${scope}index.html`) event.respondWith(freshPage(request));
  else if (address.startsWith(`${scope}assets/`)) {
    event.respondWith(stored(address).then((response) => response ?? fetch(request)));
  }
});
