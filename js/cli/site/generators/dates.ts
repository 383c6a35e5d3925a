import { textOf } from './values.js';

export interface Moment {
  /** Milliseconds since 1970. */
  time: number;
  /** A date whose UTC fields are what the clock showed. */
  clock: Date;
}

const WRITTEN =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[Tt ]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?)?\s*(?:(Z|UTC|GMT)|([+-])(\d\d?):?(\d\d)?)?/;

const formats = new Map<string | undefined, Intl.DateTimeFormat>();

/** The moment as a clock in `zone` shows it. Without a zone, the clock is this machine's. */
export function momentIn(time: number, zone?: string): Moment {
  const style = { dateStyle: 'short', timeStyle: 'medium', timeZone: zone } as const;
  // Swedish dates are ISO 8601.
  const format = formats.get(zone) ?? new Intl.DateTimeFormat('sv-SE', style);
  formats.set(zone, format);
  return { time, clock: new Date(`${format.format(time).replace(' ', 'T')}Z`) };
}

/** A date as authors write one. `zone` is for one that gives no offset. */
export function momentOf(value: unknown, zone?: string): Moment | undefined {
  const text = textOf(value) ?? '';
  const match = WRITTEN.exec(text);
  if (!match) {
    const time = /\d{4}/.test(text) ? Date.parse(text) : NaN;
    return Number.isNaN(time) ? undefined : momentIn(time);
  }
  const number = (group: number) => Number(match[group] ?? 0);
  const shown = Date.UTC(number(1), number(2) - 1, number(3), number(4), number(5), number(6));
  const offset =
    (match[7] ?? match[8])
      ? (match[8] === '-' ? -60_000 : 60_000) * (60 * number(9) + number(10))
      : momentIn(shown, zone).clock.getTime() - shown;
  return { time: shown - offset, clock: new Date(shown) };
}

export const isFuture = (moment?: Moment) => moment !== undefined && moment.time > Date.now();

/** The placeholders of dates that generators share. */
export function dateParts(moment?: Moment): Record<string, string | undefined> {
  const [year, month, day, hour, minute, second] = moment?.clock.toISOString().split(/\D/) ?? [];
  return { year, month, day, hour, minute, second };
}
