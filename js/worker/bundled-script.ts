import type { Script } from './channel.js';

/** The bundled text of the entry's thread script, defined by the build. */
declare const THREAD_SOURCE: string;
/** The build pastes the whole text in at each use of that name, so there is only this one. */
const bundled = { source: THREAD_SOURCE };

/** The copy of the script that the caller serves, or else the one inside this entry. */
export const scriptAt = (workerUrl?: string | URL): Script =>
  workerUrl ? { url: workerUrl } : bundled;
