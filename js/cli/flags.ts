// Flags are declared once, for both parsing and help.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { messageOf } from '../error.js';

/** The command was called wrongly, and nothing was done. */
export class UsageError extends Error {}

export interface Flag {
  help: string;
  /** What help calls its value. A flag without one is a switch. */
  value?: string;
  multiple?: true;
  short?: string;
}

export type Flags = Record<string, Flag>;

export type FlagValues<Declared extends Flags> = {
  [Name in keyof Declared]?: Declared[Name] extends { multiple: true }
    ? string[]
    : Declared[Name] extends { value: string }
      ? string
      : boolean;
};

export function parseFlags<Declared extends Flags>(args: string[], flags: Declared) {
  const options = Object.entries(flags).map(
    ([name, { value, multiple = false, short }]) =>
      [name, { type: value ? 'string' : 'boolean', multiple, ...(short && { short }) }] as const,
  );
  try {
    const parsed = parseArgs({
      args,
      options: Object.fromEntries(options),
      allowPositionals: true,
    });
    return { values: parsed.values as FlagValues<Declared>, operands: parsed.positionals };
  } catch (cause) {
    const [problem] = messageOf(cause).split(/\.?\n|\. /);
    throw new UsageError(`${problem}.`, { cause });
  }
}

/** As many words as fit beside a flag in 80 columns. */
const HELP_LINE = /\S.{0,54}(?= |$)/g;

export function describeFlags(flags: Flags): string {
  const lines = Object.entries(flags).map(([name, { help, value = '', short }]) => {
    const usage = `${short ? `-${short}, ` : ''}--${name} ${value}`;
    const wrapped = help.match(HELP_LINE) ?? [];
    return `  ${usage.padEnd(22)} ${wrapped.join(`\n${' '.repeat(25)}`)}`;
  });
  return lines.join('\n');
}

/** A flag's value as a number. Text that is none stays as it is, for a message to quote. */
export function numeric(value: string | undefined): number | string | undefined {
  return value?.trim() && !Number.isNaN(Number(value)) ? Number(value) : value;
}

export function threadsOf(jobs: string | undefined): number {
  const threads = Number(jobs ?? availableParallelism());
  if (Number.isInteger(threads) && threads >= 1) return threads;
  throw new UsageError(`--jobs must be a whole number from 1 up, not "${jobs}".`);
}
