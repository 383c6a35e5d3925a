import { once } from 'node:events';
import type { ErrorCode } from '../error.js';

/** Control characters, and those that reorder a line. */
const UNSAFE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** `text` with nothing in it that a terminal would obey. The escapes are those of JSON. */
export const printable = (text: string) =>
  text.replace(UNSAFE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function warn(message: string): void {
  process.stderr.write(`keylight: ${printable(message)}\n`);
}

/** Waits while the reader lags, so that output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (text && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const canAsk = () => process.stdin.isTTY && process.stderr.isTTY;

/** Reads a line without showing it. */
export async function askSecret(question: string): Promise<string> {
  const { createInterface } = await import('node:readline');
  const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(printable(question));
  // The terminal is in raw mode, so Ctrl+C arrives as a key.
  lines.on('SIGINT', () => {
    lines.close();
    process.kill(process.pid, 'SIGINT');
  });
  const answer = await new Promise<string>((resolve) => {
    lines.once('line', resolve).once('close', () => resolve(''));
  });
  lines.close();
  process.stderr.write('\n');
  return answer;
}

/** Ends a message whose remedy is a flag. */
const FLAG_HINTS: Partial<Record<ErrorCode, string>> = {
  'password-required': ' with --password.',
  'unknown-encoding': ', with --encoding.',
};

export function withFlagHint({ message, code }: { message: string; code?: ErrorCode }): string {
  const hint = code && FLAG_HINTS[code];
  return hint ? message.replace(/\.$/, hint) : message;
}
