/** pdf.js needs `Promise.withResolvers`, which Node 20 lacks. */
export function providePromiseResolvers(): void {
  (Promise as { withResolvers?: unknown }).withResolvers ??= () => {
    const settlers = {};
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
    return { promise, ...settlers };
  };
}
