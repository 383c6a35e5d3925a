// Named values in sessionStorage. Where that is switched off, nothing is stored and nothing found.

/** Release 0.1.0 wrote format 1. */
const FORMAT = 2;

const keyOf = (name: string, format: number) => `keylight ${format} ${location.pathname} ${name}`;

/** Whether it fitted. If not, the earlier value stays. */
export function store(name: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(keyOf(name, FORMAT), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function load(name: string, format = FORMAT): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name, format)) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Removes all that this page has stored, in any format. */
export function forget(): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      const [product, , path] = key.split(' ');
      if (product === 'keylight' && path === location.pathname) sessionStorage.removeItem(key);
    }
  } catch {
    // There is no storage to clear.
  }
}
