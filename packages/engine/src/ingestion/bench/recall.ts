import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { getCollection, type Services } from "@retinue/workspace";
import { z } from "zod";
import { startIngestion } from "../ingestion.ts";
import { newCollection, newOwner } from "../rig.ts";

const FOLDER = join(import.meta.dirname, "handbook");
const RANKS = [1, 3, 8];
const Question = z.tuple([z.string(), z.string(), z.string()]);

/** A question counts as answered by the passage that holds its quotation. */
export async function measureRecall(services: Services): Promise<void> {
  const actor = await newOwner(services);
  const collection = await newCollection(actor);
  for (const name of await readdir(FOLDER)) await collection.add(name, await readFile(join(FOLDER, name)));
  const ingestion = await startIngestion(services);
  while ((await getCollection(actor, collection.id)).documents.pending > 0) await delay(100);
  await ingestion.stop();

  const lines = (await readFile(join(FOLDER, "../questions.tsv"), "utf8")).trim().split("\n").slice(1);
  const ranks = new Map<string, number[]>();
  for (const [kind, question, quotation] of lines.map((line) => Question.parse(line.split("\t")))) {
    const { passages } = await collection.search(question);
    const rank = passages.findIndex(({ text }) => text.includes(quotation)) + 1 || Number.POSITIVE_INFINITY;
    if (!Number.isFinite(rank)) console.log(`Missed: ${question}`);
    for (const group of [kind, "all"]) ranks.set(group, [...(ranks.get(group) ?? []), rank]);
  }
  const { passageCount } = await getCollection(actor, collection.id);
  console.log(`Full-text recall on model-labelled questions, over ${passageCount} passages:`);
  for (const [kind, found] of ranks) {
    const shares = RANKS.map((k) => `@${k} ${found.filter((rank) => rank <= k).length}`);
    console.log(`${kind}, of ${found.length}: ${shares.join(", ")}`);
  }
}
