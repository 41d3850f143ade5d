import type { Page } from "@retinue/contracts";
import { keepPreviousData } from "@tanstack/react-query";

/** The options that every list's query shares. */
export const PAGING = {
  initialPageParam: undefined,
  getNextPageParam: (page: Page<unknown>) => page.nextCursor ?? undefined,
  placeholderData: keepPreviousData,
};

export async function readEveryPage<Item>(
  read: (query: { cursor: string | undefined; limit: number }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ cursor, limit: 200 });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}
