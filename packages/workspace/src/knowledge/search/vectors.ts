import { FOUND_COLUMNS, type Found, type Searched, searchedPassages, THROUGH_INDEXES } from "./full-text.ts";

const SHORTLIST = 300;
const NEAREST = 40;

export function signsOf(vector: number[]): string {
  return vector.map((value) => (value > 0 ? "1" : "0")).join("");
}

/**
 * Shortlists by the signs of all the collections' vectors, then orders by cosine distance. Unlike a graph
 * index this needs no building, suits any number of dimensions, and misses nothing to a tenant's filter.
 */
export async function searchVectors(searched: Searched, space: string, vector: number[]): Promise<Found[]> {
  const { prisma } = searched.services.db;
  const [, rows] = await prisma.$transaction([
    prisma.$executeRaw(THROUGH_INDEXES),
    prisma.$queryRaw<Found[]>`
      WITH shortlist AS (
        SELECT "passageId" AS id, vector FROM "Embedding"
        WHERE "collectionId" = ANY(${searched.collectionIds}::text[]) AND space = ${space}
        ORDER BY signs <~> (SELECT ${signsOf(vector)}::text::varbit) LIMIT ${SHORTLIST})
      SELECT ${FOUND_COLUMNS} FROM shortlist found ${searchedPassages(searched)}
      ORDER BY found.vector::vector <=> (SELECT ${JSON.stringify(vector)}::text::vector), p.id LIMIT ${NEAREST}`,
  ]);
  return rows;
}
