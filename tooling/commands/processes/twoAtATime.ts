import pMap from 'p-map';

/** Results come in the order of the items. Two, as a web build can take a gigabyte of memory. */
export function twoAtATime<Item, Result>(
  items: Item[],
  run: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  return pMap(items, (item) => run(item), { concurrency: 2 });
}
