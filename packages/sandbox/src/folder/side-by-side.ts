import pLimit from "p-limit";

/** A bucket takes a few round trips for each file. */
const FILES_AT_ONCE = 8;

/** In the order of `items`. After a failure no more begin, and it rejects only once none touches the folder. */
export async function sideBySide<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(FILES_AT_ONCE);
  let failure: Promise<never> | undefined;
  const results = items.map((item) =>
    limit(() => failure ?? work(item).catch((error: unknown) => (failure ??= Promise.reject(error)))),
  );
  await Promise.allSettled(results);
  return Promise.all(results);
}
