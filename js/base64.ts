export function fromBase64(base64: string) {
  const encoded = atob(base64);
  const bytes = new Uint8Array(encoded.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = encoded.charCodeAt(at);
  return bytes;
}
