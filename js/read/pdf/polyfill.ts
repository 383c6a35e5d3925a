// pdf.js calls this as it loads, and Node 20 lacks it.
(Promise as { withResolvers?: unknown }).withResolvers ??= function withResolvers() {
  const settlers = {};
  const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
};
