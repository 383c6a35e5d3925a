declare module 'jschardet/models/*' {
  export function readBytes(): Uint8Array;
}
