import { useInfiniteQuery } from "@tanstack/react-query";
import { queries } from "../api/client.ts";
import { PAGING } from "../api/paging.ts";

/** The workspace's people, without its service keys. */
export function usePeople(search: string) {
  return useInfiniteQuery(
    queries.members.list.infiniteOptions({
      input: (cursor: string | undefined) => ({ kind: "person", search, cursor }),
      ...PAGING,
    }),
  );
}
