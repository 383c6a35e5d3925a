/**
 * Starts up to `lead` items ahead, and hands each result on in the items' order as soon as it is
 * due, even while the next item is slow to come. `start` must not reject.
 */
export async function inOrder<Item, Result>(
  items: AsyncIterable<Item>,
  lead: number,
  start: (item: Item) => Promise<Result>,
  take: (result: Result, item: Item) => Promise<void>,
): Promise<void> {
  const turns: Promise<void>[] = [];
  for await (const item of items) {
    const [result, previous] = [start(item), turns.at(-1)];
    const turn = Promise.all([result, previous]).then(([done]) => take(done, item));
    // It is awaited later, and must not count as unhandled until then.
    turn.catch(() => {});
    turns.push(turn);
    if (turns.length >= lead) await turns.shift();
  }
  await Promise.all(turns);
}
