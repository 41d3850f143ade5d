import type { Passage } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Services } from "../../services.ts";
import { LEXEME_PREFIX_CHARS, lexeme, termsOf } from "./terms.ts";

export type Searched = { services: Services; workspaceId: string; collectionIds: string[] };
export type Found = Passage & { id: bigint };

type QueryTerm = { text: string; lexemes: string[]; passages: number; weight: number };
type Candidate = Found & { termCount: number; counts: Record<string, number> | null };

/** These bound the work of a search, whatever the size of the collections. */
const MAX_TERMS = 48;
const MAX_MATCHES = 24_000;
const BEST_MATCHES = 200;
const WHOLE_MATCHES = 60;
/** The usual constants of BM25. */
const [K1, B] = [1.2, 0.75];

/** Without it, stale statistics can make the planner read every passage's terms. */
export const THROUGH_INDEXES = Prisma.sql`
  SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
    set_config('max_parallel_workers_per_gather', '0', true)`;

/** SQL that joins the searched passages `p` and their documents `d` to rows `found` that have an `id`. */
export function searchedPassages({ workspaceId, collectionIds }: Searched): Prisma.Sql {
  return Prisma.sql`
    JOIN LATERAL (SELECT * FROM "Passage" WHERE id = found.id OFFSET 0) p ON true
    JOIN LATERAL (SELECT * FROM "Document" WHERE id = p."documentId" OFFSET 0) d ON d."liveEpoch" = p.epoch
      AND d."workspaceId" = ${workspaceId} AND d."collectionId" = ANY(${collectionIds}::text[])`;
}

export const FOUND_COLUMNS = Prisma.sql`p.id, p."documentId", d."liveName" AS "documentName", p.location, p.text`;

/** The query's terms that the collections have, the rarest first. */
async function weigh(
  { services, workspaceId, collectionIds }: Searched,
  query: string,
): Promise<QueryTerm[]> {
  const weights = new Map(termsOf(query).map(({ text, weight }) => [text, weight]));
  const rows = await services.db.prisma.$queryRaw<
    { term: string; holders: string[]; passages: number; total: number }[]
  >`
    SELECT t.term, array_agg(c.id) AS holders, sum(t.passages)::int AS passages,
      (SELECT sum("storedPassages")::int FROM "Collection" WHERE id = ANY(${collectionIds}::text[])) AS total
    FROM unnest(${collectionIds}::text[]) c (id), unnest(${[...weights.keys()]}::text[]) asked (term),
      LATERAL (SELECT * FROM "Term" WHERE "collectionId" = c.id AND term = asked.term OFFSET 0) t
    WHERE t."workspaceId" = ${workspaceId}
    GROUP BY t.term ORDER BY 3, 1 LIMIT ${MAX_TERMS}`;
  return rows.map(({ term, holders, passages, total }) => ({
    text: term,
    lexemes: holders.map((id) => lexeme(id, term)),
    passages,
    weight: (weights.get(term) ?? 0) * Math.log(1 + (total - passages + 0.5) / (passages + 0.5)),
  }));
}

const anyOf = ({ lexemes }: QueryTerm) => `(${lexemes.map((one) => `'${one}'`).join("|")})`;

/** Passages with the most weight of rare terms, and some with the rarest of the common terms as well. */
async function candidates(searched: Searched, terms: QueryTerm[]): Promise<Candidate[]> {
  let matches = 0;
  const rare = terms.filter(({ passages }, index) => {
    matches += passages;
    return index === 0 || matches <= MAX_MATCHES;
  });
  const common = terms.slice(rare.length, rare.length + 4);
  const together = common.length > 0 ? [...rare.slice(0, 1), ...common].map(anyOf).join("&") : null;
  const { prisma } = searched.services.db;
  const [, rows] = await prisma.$transaction([
    prisma.$executeRaw(THROUGH_INDEXES),
    prisma.$queryRaw<Candidate[]>`
      WITH best AS (
        SELECT hit.id FROM unnest(${rare.map(anyOf)}::text[], ${rare.map(({ weight }) => weight)}::float8[]) t (query, weight),
          LATERAL (SELECT id FROM "Passage" WHERE terms @@ t.query::tsquery LIMIT ${MAX_MATCHES}) hit
        GROUP BY hit.id ORDER BY sum(t.weight) DESC, hit.id DESC LIMIT ${BEST_MATCHES}),
      whole AS (SELECT id FROM "Passage" WHERE terms @@ ${together}::text::tsquery LIMIT ${WHOLE_MATCHES})
      SELECT ${FOUND_COLUMNS}, p."termCount",
        (SELECT json_object_agg(substr(lexeme, ${LEXEME_PREFIX_CHARS + 1}::int), cardinality(positions))
         FROM unnest(ts_filter(setweight(p.terms, 'A', ${terms.flatMap(({ lexemes }) => lexemes)}::text[]), '{a}'))) AS counts
      FROM (TABLE best UNION TABLE whole) found ${searchedPassages(searched)}
      ORDER BY p.id`,
  ]);
  return rows;
}

/** Ranks by BM25, so a passage needs only some of a question's words, and rare ones count most. */
export async function searchFullText(searched: Searched, query: string): Promise<Found[]> {
  const terms = await weigh(searched, query);
  if (terms.length === 0) return [];
  const found = await candidates(searched, terms);
  const usualLength = found.reduce((sum, { termCount }) => sum + termCount, 0) / found.length;
  const scored = found.map(({ counts, termCount, ...passage }) => {
    const damping = K1 * (1 - B + (B * termCount) / usualLength);
    const countOf = new Map(Object.entries(counts ?? {}));
    const score = terms.reduce((sum, { text, weight }) => {
      const count = countOf.get(text) ?? 0;
      return sum + (weight * count) / (count + damping);
    }, 0);
    return { passage, score };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ passage }) => passage);
}
