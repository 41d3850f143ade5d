import type { SearchService } from "@retinue/contracts";
import { z } from "zod";
import { type Answer, type Received, startHttpServer } from "./server.ts";

type Find = (query: string) => { title: string; url: string; snippet: string }[];

const SEARCH_KEY = "scripted-search-key";

const BraveQuery = z.strictObject({
  q: z.string().min(1).max(400),
  count: z.coerce.number().min(1).max(20).default(20),
  text_decorations: z.stringbool().default(true),
});
const TavilyBody = z.strictObject({
  query: z.string().min(1).max(400),
  max_results: z.int().min(0).max(20).default(5),
});

const NOT_FOUND = { status: 404, body: "Not found" };

export function jsonOf({ headers, body }: Received): unknown {
  try {
    return headers["content-type"] === "application/json" ? JSON.parse(body) : undefined;
  } catch {
    return undefined;
  }
}

function searxng({ method, url }: Received, find: Find): Answer {
  if (`${method} ${url.pathname}` !== "GET /search") return NOT_FOUND;
  if (url.searchParams.get("format") !== "json") return { body: "<h1>Results</h1>" };
  const query = url.searchParams.get("q");
  if (!query) return { status: 400, json: { error: "No query" } };
  const results = find(query).map(({ snippet, ...hit }) => ({
    ...hit,
    content: snippet,
    engine: "scripted",
  }));
  return { json: { query, results, answers: [], suggestions: [], unresponsive_engines: [] } };
}

function brave({ method, url, headers }: Received, find: Find): Answer {
  if (`${method} ${url.pathname}` !== "GET /res/v1/web/search") return NOT_FOUND;
  const refusal = (code: string) => ({
    status: 422,
    json: { type: "ErrorResponse", error: { status: 422, code } },
  });
  if (headers["x-subscription-token"] !== SEARCH_KEY) return refusal("SUBSCRIPTION_TOKEN_INVALID");
  const { data } = BraveQuery.safeParse(Object.fromEntries(url.searchParams));
  if (!data || headers.accept !== "application/json") return refusal("VALIDATION");
  const results = find(data.q)
    .slice(0, data.count)
    .map(({ snippet, ...hit }) => ({
      ...hit,
      description: snippet.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("'", "&#x27;"),
    }));
  return {
    json: { type: "search", query: { original: data.q }, ...(results.length > 0 && { web: { results } }) },
  };
}

function tavily(request: Received, find: Find): Answer {
  const { method, url, headers } = request;
  if (`${method} ${url.pathname}` !== "POST /search") return NOT_FOUND;
  if (headers.authorization !== `Bearer ${SEARCH_KEY}`)
    return { status: 401, json: { detail: { error: "Unauthorized" } } };
  const { data } = TavilyBody.safeParse(jsonOf(request));
  if (!data) return { status: 400, json: { detail: { error: "Bad request" } } };
  const results = find(data.query)
    .slice(0, data.max_results)
    .map(({ snippet, ...hit }) => ({ ...hit, content: snippet, score: 0.9, raw_content: null }));
  return { json: { query: data.query, results, response_time: 0.1 } };
}

/** It refuses what the real service would. `choice` is the `search` of PATCH /web-tools/settings. */
export async function startSearchServer(service: SearchService, find: Find) {
  const server = await startHttpServer((request) => ({ searxng, brave, tavily })[service](request, find));
  return { ...server, choice: { service, address: server.url, apiKey: SEARCH_KEY } };
}
