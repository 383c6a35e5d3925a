import { providePromiseResolvers } from '../../js/read/pdf/polyfill.js';

/** A PDF's highlight annotations. Each box is left, top, right and bottom, on the page as it is shown. */
export async function highlightsIn(bytes, password) {
  providePromiseResolvers();
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const task = getDocument({ data: Uint8Array.from(bytes), password, verbosity: 0 });
  const pdf = await task.promise;
  const highlights = [];
  for (let page = 1; page <= pdf.numPages; page++) {
    const proxy = await pdf.getPage(page);
    const viewport = proxy.getViewport({ scale: 1 });
    for (const { subtype, quadPoints, contentsObj } of await proxy.getAnnotations()) {
      if (subtype !== 'Highlight') continue;
      const boxes = Array.from({ length: quadPoints.length / 8 }, (_, quad) => {
        const corner = (at) => viewport.convertToViewportPoint(...quadPoints.subarray(at, at + 2));
        const [[x1, y1], [x2, y2]] = [corner(8 * quad), corner(8 * quad + 6)];
        return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
      });
      highlights.push({ page, text: contentsObj.str, boxes });
    }
  }
  await task.destroy();
  return highlights;
}
