import { buffer } from "node:stream/consumers";
import { RetinueError } from "@retinue/contracts";
import { embed } from "@retinue/models";
import { extractText, type Section } from "@retinue/tools";
import {
  type Claim,
  embedPassages,
  failDocument,
  goLive,
  type NewPassage,
  removeDeleted,
  removeStalePassages,
  settleIndex,
  storePassages,
  updateClaimed,
} from "@retinue/workspace";
import { splitSection } from "./split.ts";

const MAX_LOSSES = 3;
/** Few enough that splitting them into terms keeps the worker's chats waiting for milliseconds only. */
const PASSAGES_PER_BATCH = 50;
const RETRY_EMBEDDINGS_MS = 60_000;

async function index(claim: Claim, sections: Section[], signal: AbortSignal): Promise<number> {
  const totalChars = sections.reduce((sum, { text }) => sum + text.length, 0);
  let [charsBefore, count] = [0, 0];
  let batch: NewPassage[] = [];
  for (const section of sections) {
    for (const { chars, ...passage } of splitSection(section)) {
      count += 1;
      if (batch.push(passage) < PASSAGES_PER_BATCH) continue;
      signal.throwIfAborted();
      await storePassages(claim, batch, Math.floor((99 * (charsBefore + chars)) / totalChars));
      batch = [];
    }
    charsBefore += section.text.length;
  }
  if (batch.length > 0) await storePassages(claim, batch, 99);
  return count;
}

async function read(claim: Claim, signal: AbortSignal): Promise<void> {
  if (claim.losses >= MAX_LOSSES) {
    const reason = `A worker stopped while reading this file, ${MAX_LOSSES} times. Split the file or save it anew, or ask the operator to look at the worker's log.`;
    return failDocument(claim, reason);
  }
  await updateClaimed(claim, { status: "reading", percent: 0 });
  const content = await claim.services.blobs.open(claim.workspaceId, claim.hash).catch((error: unknown) => {
    if (error instanceof RetinueError && error.code === "not_found") return error;
    throw error;
  });
  if (content instanceof RetinueError) return failDocument(claim, `${content.message} Upload it again.`);
  const text = await extractText(
    { name: claim.name, bytes: await buffer(content) },
    { signal, background: true },
  );
  signal.throwIfAborted();
  if (!text.ok) return failDocument(claim, `It was not read: ${text.cause}.`);

  await updateClaimed(claim, { status: "indexing" });
  const passageCount = await index(claim, text.sections, signal);
  if (passageCount === 0)
    return failDocument(claim, ["This file has no text to search.", ...text.notes].join(" "));
  await settleIndex(claim);
  await goLive(claim, passageCount, text.notes);
}

/** Does whatever the document's row calls for. Returns how soon there is more to do, or null if nothing is left. */
export async function ingest(claim: Claim, signal: AbortSignal): Promise<number | null> {
  const { status } = claim;
  if (status === "queued" || status === "reading" || status === "indexing") await read(claim, signal);
  while (await removeStalePassages(claim)) signal.throwIfAborted();
  if (status === "deleted") return removeDeleted(claim).then(() => null);
  const outcome = await embedPassages(claim, embed, signal);
  return { done: null, unfinished: 0, failed: RETRY_EMBEDDINGS_MS }[outcome];
}
