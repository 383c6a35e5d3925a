import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
