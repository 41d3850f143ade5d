import { type Page, RetinueError } from "@retinue/contracts";
import type { z } from "zod";

/** A cursor holds the sort key of a page's last row, so it stays valid when that row changes or goes. */
export function readCursor<Key>(cursor: string | undefined, schema: z.ZodType<Key>): Key | null {
  if (!cursor) return null;
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch (cause) {
    throw new RetinueError(
      "invalid_input",
      "cursor: Use the nextCursor of the page before, or leave it out.",
      {
        cause,
      },
    );
  }
}

export function toCursor(key: unknown): string {
  return Buffer.from(JSON.stringify(key)).toString("base64url");
}

/** `rows` were read with a limit one higher, which tells whether there is another page. */
export function toPage<Row>(rows: Row[], limit: number, keyOf: (row: Row) => unknown): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  return { items, nextCursor: last ? toCursor(keyOf(last)) : null };
}

/** A Prisma filter. Prisma hands `contains` to LIKE as it is, so the wildcards are escaped here. */
export function containing(text: string) {
  return { contains: text.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
}
