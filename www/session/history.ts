// The history as JSON. Many steps share a file, which is written once, and not at all if it is open.
import type { OpenFile, State, HistoryStep } from '../state.js';

/** Values are entries, since JSON would drop a key whose value is `undefined`. */
type PackedStep = Omit<HistoryStep, 'values'> & { values: [key: string, value: unknown][] };

interface Packed {
  /** A step's `files` are indices into the open files followed by these. */
  closed: OpenFile[];
  past: PackedStep[];
  future: PackedStep[];
}

export function packHistory(
  open: OpenFile[],
  past: HistoryStep[] = [],
  future: HistoryStep[] = [],
): Packed {
  const numbers = new Map(open.map((file, index) => [file, index]));
  const numberOf = (file: OpenFile) => {
    if (!numbers.has(file)) numbers.set(file, numbers.size);
    return numbers.get(file);
  };
  const pack = ({ values, ...step }: HistoryStep) => ({
    ...step,
    values: Object.entries({
      ...values,
      ...(values.files && { files: values.files.map(numberOf) }),
    }),
  });
  const steps = { past: past.map(pack), future: future.map(pack) };
  return { ...steps, closed: [...numbers.keys()].slice(open.length) };
}

export function unpackHistory(open: OpenFile[], saved: unknown): Pick<State, 'past' | 'future'> {
  const { closed = [], past = [], future = [] } = (saved ?? {}) as Partial<Packed>;
  const files = [...open, ...closed];
  const valueOf = (key: string, value: unknown) =>
    key === 'files' ? (value as number[]).map((index) => files[index]) : (value ?? undefined);
  const unpack = ({ values, ...step }: PackedStep): HistoryStep => ({
    ...step,
    values: Object.fromEntries(values.map(([key, value]) => [key, valueOf(key, value)])),
  });
  return { past: past.map(unpack), future: future.map(unpack) };
}

/** The steps without what they do to `keys`. One that then does nothing is left out. */
export function withoutKeys(steps: HistoryStep[], keys: string[]): HistoryStep[] {
  return steps.flatMap((step) => {
    const kept = Object.entries(step.values).filter(([key]) => !keys.includes(key));
    return kept.length > 0 || step.splice ? [{ ...step, values: Object.fromEntries(kept) }] : [];
  });
}
