import { type ChatFile, FileRef, type Page, type PageQuery } from "@retinue/contracts";
import { type Actor, readCursor, toPage } from "@retinue/workspace";
import { z } from "zod";
import { outline } from "./messages.ts";

const Files = z.array(FileRef);
const collator = new Intl.Collator("en", { numeric: true });

/** Names that the collator takes for equal, such as 1.csv and 01.csv, still need an order for the cursor. */
const compare = (a: string, b: string) => collator.compare(a, b) || Number(a > b) - Number(a < b);

/** What its messages and answers hold, by name. Of several files with one name, the latest stands. */
export async function listChatFiles(
  actor: Actor,
  conversationId: string,
  query: PageQuery,
): Promise<Page<ChatFile>> {
  const after = readCursor(query.cursor, z.string());
  const places = await outline(actor, conversationId);
  const { prisma } = actor.services.db;
  const where = { workspaceId: actor.workspaceId, conversationId, NOT: { files: { equals: [] } } };
  const select = { id: true, files: true };
  const holders = await Promise.all([
    prisma.message.findMany({ where, select }),
    prisma.run.findMany({ where: { ...where, parentRunId: null }, select }),
  ]);
  const filesOf = new Map(holders.flat().map(({ id, files }) => [id, Files.parse(files)]));

  const latest = new Map<string, ChatFile>();
  for (const { id, role } of places)
    for (const file of filesOf.get(id) ?? []) latest.set(file.name, { ...file, role });
  const files = [...latest.values()]
    .filter(({ name }) => after === null || compare(name, after) > 0)
    .sort((a, b) => compare(a.name, b.name));
  return toPage(files, query.limit, ({ name }) => name);
}
