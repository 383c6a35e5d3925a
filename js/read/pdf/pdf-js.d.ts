declare module 'pdfjs-dist/legacy/build/pdf.worker.mjs' {
  export const WorkerMessageHandler: { initializeFromPort(port: EventTarget): void };
}

/** Made by scripts/pdf-js.ts: files by their names, gzipped and in base64. */
declare module 'pdf-js-data/*' {
  const files: Record<string, string>;
  export default files;
}
