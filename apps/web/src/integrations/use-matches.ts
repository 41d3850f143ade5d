import { useState } from "react";

const PAGE_SIZE = 50;

/** Searches a list that is already at hand, and draws a long one a page at a time. Every word must occur. */
export function useMatches<Item>(items: Item[], textOf: (item: Item) => string) {
  const [search, setText] = useState("");
  const [most, setMost] = useState(PAGE_SIZE);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = items.filter((item) => words.every((word) => textOf(item).toLowerCase().includes(word)));
  return {
    search,
    setSearch(text: string) {
      setText(text);
      setMost(PAGE_SIZE);
    },
    matches,
    shown: matches.slice(0, most),
    hasNextPage: matches.length > most,
    isFetchingNextPage: false,
    fetchNextPage: () => setMost(most + PAGE_SIZE * 4),
  };
}
