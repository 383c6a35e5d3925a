import { notify } from '../notices.js';

/** Installs the service worker, and tells a tab that was left open about a new version. */
export async function workOffline(): Promise<void> {
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // This also hears of files that are still on their way.
    new PerformanceObserver((loaded) =>
      navigator.serviceWorker.controller?.postMessage(loaded.getEntries().map(({ name }) => name)),
    ).observe({ type: 'resource', buffered: true });
  });
  const registration = await navigator.serviceWorker.register('service-worker.js');
  const offerReload = () =>
    notify('A new version of Keylight is ready.', {
      label: 'Reload',
      run: () => location.reload(),
    });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || !registration.active || registration.installing) return;
    registration.update().then(
      () => registration.installing && offerReload(),
      // Offline, there is nothing new to find.
      () => undefined,
    );
  });
}
