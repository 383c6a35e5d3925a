import { serveFolder } from './static-server.js';

const port = Number(process.env.PORT || 8080);
try {
  const { url } = await serveFolder('site', port);
  console.log(`Keylight is at ${url}`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${String(error)}. Set PORT to a free port.`);
  process.exitCode = 1;
}
