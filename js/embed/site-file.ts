import { KeylightError, messageOf } from '../error.js';

/** One page of the file that `keylight site` writes. */
export interface SitePage {
  url: string;
  title?: string;
  tags: string[];
  related: { url: string; title?: string }[];
}

export interface SiteFile {
  version: 1;
  pages: SitePage[];
  /** `url` is the tag's own page, where the site has one. `urls` are the pages that have the tag. */
  tags: { text: string; slug: string; url?: string; urls: string[] }[];
}

async function download(address: string): Promise<SiteFile> {
  let file: Partial<SiteFile> | null;
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`status ${response.status}`);
    file = (await response.json()) as typeof file;
  } catch (cause) {
    const message = `${address} could not be loaded: ${messageOf(cause)}.`;
    throw new KeylightError('unavailable', message, { cause });
  }
  if (file?.version === 1 && Array.isArray(file.pages) && Array.isArray(file.tags)) {
    return file as SiteFile;
  }
  const message = `${address} is not a file of version 1 from \`keylight site\`. Write it again.`;
  throw new KeylightError('invalid-input', message);
}

const downloads = new Map<string, Promise<SiteFile>>();

/** Elements that name the same file share one request. */
export function siteFile(source: string): Promise<SiteFile> {
  const { href } = new URL(source, document.baseURI);
  const file = downloads.get(href) ?? download(href);
  downloads.set(href, file);
  file.catch(() => downloads.delete(href));
  return file;
}

/** One spelling for the many that hosts give a page: `/a`, `/a/`, `/a.html`, `/a/index.html`. */
export function pathKey(url: string): string {
  const path = new URL(url, location.href).pathname.replace(/(?:\/index)?\.html?$|\/$/, '');
  // Browsers leave `+ & , @ :` as they were typed, escaped or not.
  const bytes = (escapes: string) =>
    Uint8Array.from(escapes.split('%').slice(1), (hex) => parseInt(hex, 16));
  return path
    .replace(/(?:%[\da-f]{2})+/gi, (escapes) => new TextDecoder().decode(bytes(escapes)))
    .normalize();
}
