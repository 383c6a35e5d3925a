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

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** Each entry is bundled with a copy of this class, and `instanceof` must hold across them. */
  static override [Symbol.hasInstance](value: unknown): value is KeylightError {
    return value instanceof Error && value.name === 'KeylightError';
  }
}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}
