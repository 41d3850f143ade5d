import type { SearchResult } from "@retinue/contracts";
import { type Embed, embedderOf } from "../embedding-model.ts";
import { type Found, type Searched, searchFullText } from "./full-text.ts";
import { searchVectors } from "./vectors.ts";

const PASSAGES = 8;
const EMBED_TIMEOUT_MS = 5000;
/** Low, so that the best of either ranking is not pushed out by passages that are middling in both. */
const FUSION_OFFSET = 5;

/** Reciprocal rank fusion. A tie goes to the earlier ranking. */
function fuse(rankings: Found[][]): Found[] {
  const fused = new Map<bigint, { passage: Found; score: number }>();
  for (const ranking of rankings) {
    for (const [rank, passage] of ranking.entries()) {
      const score = (fused.get(passage.id)?.score ?? 0) + 1 / (FUSION_OFFSET + rank);
      fused.set(passage.id, { passage, score });
    }
  }
  return [...fused.values()].sort((a, b) => b.score - a.score).map(({ passage }) => passage);
}

type Options = { embed: Embed; signal?: AbortSignal };
type ByMeaning = Omit<SearchResult, "passages"> & { found: Found[] };

async function byMeaning(searched: Searched, query: string, { embed, signal }: Options): Promise<ByMeaning> {
  const without = (cause: string | null): ByMeaning => ({
    found: [],
    mode: "full_text",
    notice: cause && `This search went by words alone. ${cause}`,
  });
  try {
    const embedder = await embedderOf(searched);
    if (!embedder) return without(null);
    const reply = await embed(embedder, [query], { timeoutMs: EMBED_TIMEOUT_MS, signal });
    if (!reply.ok) return without(reply.message);
    const found = await searchVectors(searched, embedder.space, reply.vectors.flat());
    return { found, mode: "hybrid", notice: null };
  } catch (err) {
    searched.services.log.warn({ err, workspaceId: searched.workspaceId }, "Could not search by meaning");
    return without("Search by meaning failed on the server; its log has the cause.");
  }
}

/** The caller has decided that these collections may be searched. */
export async function searchCollections(
  searched: Searched,
  query: string,
  options: Options,
): Promise<SearchResult> {
  const [byWords, { found, ...how }] = await Promise.all([
    searchFullText(searched, query),
    byMeaning(searched, query, options),
  ]);
  const best = fuse([byWords, found]).slice(0, PASSAGES);
  return { ...how, passages: best.map(({ id: _id, ...passage }) => passage) };
}
