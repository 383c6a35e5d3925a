// Keeps the page's own files for use offline. It never sees the user's text.

/** Defined by the build: the files to store at once, the others, and a digest of all their contents. */
declare const FILES: string[];
declare const ON_USE: string[];
declare const VERSION: string;

// TypeScript's own types for service workers cannot be loaded beside those of the DOM.
interface WorkerEvent {
  request: Request;
  data: string[];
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

async function keep(files: string[]): Promise<void> {
  const cache = await caches.open(prefix + VERSION);
  const copy = async (file: string) => {
    // An asset's name changes with its contents, so an earlier version's copy will do.
    const earlier = file === './' ? undefined : await stored(scope + file);
    return earlier ? cache.put(file, earlier) : cache.add(new Request(file, { cache: 'no-cache' }));
  };
  await Promise.all(files.map(copy));
}

const withoutDigest = (address: string) => address.replace(/^.*\/|(?:-[A-Z\d]{8})+\.js$/g, '');

/** What the user has used stays theirs offline in a new version. */
async function keepUsed(): Promise<void> {
  const requests = await Promise.all(
    (await versions()).map(async (name) => (await caches.open(name)).keys()),
  );
  const earlier = new Set(requests.flat().map(({ url }) => url));
  // Chunks that several parts share all have one name.
  const used = new Set([...earlier].map(withoutDigest).filter((name) => name !== 'chunk'));
  await keep(ON_USE.filter((file) => earlier.has(scope + file) || used.has(withoutDigest(file))));
}

async function fetchAndKeep(event: WorkerEvent, address: string): Promise<Response> {
  const response = await fetch(event.request);
  // Some hosts answer with their front page for a file that they lack.
  if (response.ok && !response.headers.get('content-type')?.includes('html')) {
    const copy = response.clone();
    event.waitUntil(caches.open(prefix + VERSION).then((cache) => cache.put(address, copy)));
  }
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(keep(FILES).then(keepUsed)));

// The addresses that the page loaded before this worker was there to see them.
worker.addEventListener('message', (event) => {
  event.waitUntil(keep(ON_USE.filter((file) => event.data.includes(scope + file))));
});

// This waits for the last older tab to close, which until then may still load its own files.
worker.addEventListener('activate', (event) => {
  const dropOthers = async () => {
    for (const name of await versions()) if (name !== prefix + VERSION) await caches.delete(name);
  };
  // If the network is gone, the older versions stay for what this one lacks.
  event.waitUntil(
    keepUsed()
      .then(dropOthers)
      .finally(() => worker.clients.claim()),
  );
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, '');
  if (address === scope || address === `${scope}index.html`) event.respondWith(freshPage(request));
  else if (address.startsWith(`${scope}assets/`)) {
    event.respondWith(stored(address).then((response) => response ?? fetchAndKeep(event, address)));
  }
});
