import { Id, storable } from "@retinue/contracts";
import { z } from "zod";
import { readCursor } from "../paging.ts";

const NameKey = z.tuple([z.string().overwrite(storable), Id]);

export function nameKey({ name, id }: { name: string; id: string }): z.infer<typeof NameKey> {
  return [name, id];
}

/** The filter for the rest of a list in order of name, then id. */
export function afterName(cursor: string | undefined) {
  const key = readCursor(cursor, NameKey);
  return key ? { OR: [{ name: { gt: key[0] } }, { name: key[0], id: { gt: key[1] } }] } : {};
}

/** The filter for the rest of a list that has the newest first: ids begin with their time. */
export function olderThan(cursor: string | undefined) {
  const id = readCursor(cursor, Id);
  return id ? { id: { lt: id } } : {};
}
