/** Results come in the order of the items. Two, as a web build can take a gigabyte of memory. */
export async function twoAtATime<Item, Result>(
  items: Item[],
  run: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  async function work(): Promise<void> {
    for (const [index, item] of queue) results[index] = await run(item);
  }
  await Promise.all([work(), work()]);
  return results;
}
