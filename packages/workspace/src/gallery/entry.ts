import { type AgentConfig, mentionText } from "@retinue/contracts";
import type { z } from "zod";

/** `key` is stored with each copy, so it never changes, and no two members of the gallery share one. */
export type Member = { key: string } & Pick<
  z.input<typeof AgentConfig>,
  "name" | "icon" | "description" | "instructions" | "starters" | "webTools" | "inputSchema" | "outputSchema"
>;

export type Entry = { key: string; name: string; summary: string; lead: Member; specialists: Member[] };

/** A mention of a member. Adding puts the copy's id in the place of the key. */
export function at({ key, name }: Member): string {
  return mentionText("agent", key, name);
}
