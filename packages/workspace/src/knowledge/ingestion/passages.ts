import { parse } from "node:path/posix";
import { storable } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { LEXEME_PREFIX_CHARS, lexeme, termsOf } from "../search/terms.ts";
import { type Claim, updateClaimed } from "./claims.ts";

export type NewPassage = { location: string | null; text: string };

/** What follows this in a location is a title, and is searched too. */
const KIND_OF_LOCATION = /^(page \d+|slide \d+|sheet|section)/;
const REMOVED_AT_ONCE = 300;
/** BM25 gives next to nothing for more. */
const MAX_REPEATS = 8;
const POSITIONS = Array.from({ length: MAX_REPEATS + 1 }, (_, count) =>
  Array.from({ length: count }, (_, index) => index + 1).join(),
);

/** The collection is locked before the document, as deleting it does, and its terms only under that lock. */
async function changePassages<Result>(
  claim: Claim,
  progress: { percent?: number },
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return claim.services.db.prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Collection" WHERE id = ${claim.collectionId} FOR NO KEY UPDATE`;
    await updateClaimed(claim, progress, tx);
    return change(tx);
  });
}

/** No search finds them until the claim goes live. */
export async function storePassages(claim: Claim, passages: NewPassage[], percent: number): Promise<void> {
  const { workspaceId, collectionId, id, epoch } = claim;
  const title = termsOf(parse(claim.name).name);
  const holders = new Map<string, number>();
  const rows = passages.map(({ location, text }) => {
    const heading = termsOf(location?.replace(KIND_OF_LOCATION, "") ?? "");
    const terms = [...title, ...heading, ...termsOf(text)];
    const counts = new Map<string, number>();
    for (const term of terms) counts.set(term.text, Math.min((counts.get(term.text) ?? 0) + 1, MAX_REPEATS));
    let vector = "";
    for (const [term, count] of counts) {
      holders.set(term, (holders.get(term) ?? 0) + 1);
      // A tsvector counts a term only through its positions.
      vector += `'${lexeme(collectionId, term)}':${POSITIONS[count]} `;
    }
    return { location: location && storable(location), text: storable(text), count: terms.length, vector };
  });
  const [added, counted] = [JSON.stringify(rows), JSON.stringify(Object.fromEntries(holders))];
  await changePassages(
    claim,
    { percent },
    (tx) => tx.$executeRaw`
      WITH added AS (
        INSERT INTO "Passage" ("workspaceId", "documentId", epoch, location, text, "termCount", terms)
        SELECT ${workspaceId}, ${id}, ${epoch}, location, text, count, vector::tsvector
        FROM json_to_recordset(${added}::text::json) AS given (location text, text text, count int, vector text)),
      counted AS (
        INSERT INTO "Term" AS t ("workspaceId", "collectionId", term, passages)
        SELECT ${workspaceId}, ${collectionId}, key, value::int FROM json_each_text(${counted}::text::json)
        ON CONFLICT ("collectionId", term) DO UPDATE SET passages = t.passages + excluded.passages)
      UPDATE "Collection" SET "storedPassages" = "storedPassages" + ${rows.length} WHERE id = ${collectionId}`,
  );
}

/** Removes some of the passages that replacements, failures and lost workers left. False once there are none. */
export function removeStalePassages(claim: Claim): Promise<boolean> {
  const { collectionId, id } = claim;
  return changePassages(claim, {}, async (tx) => {
    const changed = await tx.$executeRaw`
      WITH removed AS (
        DELETE FROM "Passage" WHERE id = ANY (ARRAY(
          SELECT id FROM "Passage" WHERE "documentId" = ${id}
            AND epoch IS DISTINCT FROM (SELECT "liveEpoch" FROM "Document" WHERE id = ${id})
          LIMIT ${REMOVED_AT_ONCE}))
        RETURNING terms),
      counts AS MATERIALIZED (
        SELECT t.place, t.passages - lost.passages AS remaining FROM (
            SELECT substr(lexeme, ${LEXEME_PREFIX_CHARS + 1}::int) AS term, count(*) AS passages
            FROM removed, unnest(tsvector_to_array(terms)) lexeme GROUP BY 1) lost,
          LATERAL (SELECT ctid AS place, passages FROM "Term"
            WHERE "collectionId" = ${collectionId} AND term = lost.term OFFSET 0) t),
      lowered AS (UPDATE "Term" t SET passages = remaining FROM counts WHERE t.ctid = place AND remaining > 0),
      emptied AS (DELETE FROM "Term" WHERE ctid = ANY (ARRAY(SELECT place FROM counts WHERE remaining <= 0)))
      UPDATE "Collection" SET "storedPassages" = "storedPassages" - (SELECT count(*) FROM removed)
      WHERE id = ${collectionId} AND EXISTS (TABLE removed)`;
    return changed > 0;
  });
}

/** New entries wait in a list that each search reads whole, once for every term. */
export async function settleIndex({ services }: Claim): Promise<void> {
  await services.db.prisma.$executeRaw`SELECT gin_clean_pending_list('"Passage_terms_idx"')`;
}
