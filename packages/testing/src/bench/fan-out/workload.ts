import { z } from "zod";
import { inLanes, lasting } from "../bench.ts";
import { now } from "../statistics.ts";

/** Each of `lanes` starts chats of `n` subagents back to back until `forMs` has passed, and at least one. */
export const Workload = z.object({
  n: z.number(),
  latency: z.number(),
  lanes: z.number(),
  forMs: z.number(),
});
export type Workload = z.infer<typeof Workload>;

/** `ids` are the orders that were answered. `answerMs` leaves out the creation of the chat. */
export const Measured = z.object({
  ids: z.array(z.string()),
  wallMs: z.number(),
  answerMs: z.number().optional(),
});
export type Measured = z.infer<typeof Measured>;

export async function runWorkload(
  { lanes, forMs }: Workload,
  chat: () => Promise<string>,
): Promise<Measured> {
  const startedAt = now();
  const ids = await inLanes(lanes, lasting(forMs), chat);
  return { ids, wallMs: now() - startedAt };
}
