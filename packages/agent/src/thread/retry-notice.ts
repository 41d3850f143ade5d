import type { Citation, StoredFile } from "@retinue/contracts";
import type { InputEntry } from "./entries.ts";

/** Tells the agent in the chat that the person retried subagents. It is read together with their reports. */
export type RetryNotice = {
  type: "retry";
  retries: { runId: string; retryOf: string; name: string }[];
  /** What the subagents that succeeded handed over, which belongs to the new answer too. */
  kept: { files: StoredFile[]; citations: Citation[] };
  /** What the failed runs left behind. A retry's file of the same name takes its place. */
  unfinished: Pick<StoredFile, "name" | "hash">[];
};

export function retryEntry({ retries, kept }: RetryNotice): InputEntry {
  const lines = retries.map(({ runId, retryOf, name }) => `- ${name}: run ${runId} replaces run ${retryOf}`);
  const text = [
    "The person retried subagents that had failed. Their reports follow, and each replaces an earlier result:",
    ...lines,
    "The results of the other subagents stand, so do not call those again. Give your whole answer to the request that they worked on once more, with the new results in it, and say what is still missing.",
  ].join("\n");
  return { type: "input", source: "notice", text, sources: kept.citations };
}
