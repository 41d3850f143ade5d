import type { StoredEvent } from "@retinue/contracts";
import type { Evidence, SeenChat } from "../evidence.ts";

/** `summary` says what was counted, and `problems` what broke the requirement. */
export type Finding = { summary: string; problems: string[] };

export function eventsOf({ stored }: Evidence, { conversationId }: SeenChat): StoredEvent[] {
  return stored.events[conversationId ?? ""] ?? [];
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}
