import { createServer } from 'node:http';
import { createServer as createSecureServer, type ServerOptions } from 'node:https';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves `folder` to this machine only. Port 0 picks a free one. With `tls`, it speaks HTTPS. */
export async function serveFolder(
  folder: string,
  port = 0,
  headers: Record<string, string> = {},
  tls?: ServerOptions,
) {
  const files = sirv(folder, {
    dev: true,
    setHeaders: (response) => response.setHeaders(new Map(Object.entries(headers))),
  });
  const server = tls ? createSecureServer(tls, files) : createServer(files);
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', resolve);
  });
  return {
    url: `${tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
