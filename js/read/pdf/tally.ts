/** Weighted counts of values. */
export class Tally<Value> {
  readonly #weights = new Map<Value, number>();

  static of<Item, Value>(items: Iterable<Item>, entry: (item: Item) => [Value, number]) {
    const tally = new Tally<Value>();
    for (const item of items) tally.add(...entry(item));
    return tally;
  }

  add(value: Value, weight = 1): void {
    this.#weights.set(value, this.count(value) + weight);
  }

  count(value: Value): number {
    return this.#weights.get(value) ?? 0;
  }

  /** The first of the heaviest values. */
  get commonest(): Value | undefined {
    let [best, most]: [Value | undefined, number] = [undefined, 0];
    for (const [value, weight] of this.#weights) if (weight > most) [best, most] = [value, weight];
    return best;
  }
}
