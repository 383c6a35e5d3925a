import type { Language } from './types.js';

export type ErrorCode =
  | 'invalid-input'
  | 'invalid-option'
  | 'invalid-model'
  | 'unsupported-language'
  | 'unsupported-format'
  | 'unknown-encoding'
  | 'damaged-file'
  | 'empty-file'
  | 'no-text-layer'
  | 'password-required'
  | 'wrong-password'
  | 'too-large'
  | 'aborted'
  | 'unavailable'
  | 'internal';

/** Every failure of this package. `code` is stable; the message gives the cause and the remedy. */
export class KeylightError extends Error {
  override readonly name = 'KeylightError';
  /** The language that a synchronous extractor would have needed among its `languages`. */
  declare readonly missingPack?: Language;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions & { missingPack?: Language },
  ) {
    super(message, options);
    if (options?.missingPack) this.missingPack = options.missingPack;
  }

  /** Each entry is bundled with a copy of this class, and `instanceof` must hold across them. */
  static override [Symbol.hasInstance](value: unknown): value is KeylightError {
    return value instanceof Error && value.name === 'KeylightError';
  }
}

/** An error as it crosses from the wasm or from a thread. */
export type Failure = Pick<KeylightError, 'code' | 'message' | 'missingPack'>;

export const errorOf = ({ code, message, missingPack }: Failure) =>
  new KeylightError(code, message, { missingPack });

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}
