import { citationMark, SEARCH_SERVICES, type WebToolTrial } from "@retinue/contracts";
import { type Scope, type SearchAccess, searchAccess } from "@retinue/workspace";
import { z } from "zod";
import { citable } from "../sources.ts";
import { refuse, type Tool } from "../tool.ts";
import { readable } from "./failures.ts";
import { search } from "./search-services.ts";

const Arguments = z.object({
  query: z.string().trim().min(1).max(400),
  count: z.int().min(1).max(10).optional().describe("How many results. Default 5."),
});

export function webSearchTool(scope: Scope): Tool<z.infer<typeof Arguments>> {
  return {
    name: "web_search",
    description: "Search the web. Each result has a title, an address and a short excerpt.",
    parameters: Arguments,
    readOnly: true,
    repeatable: true,
    async run({ query, count = 5 }, { signal }) {
      try {
        const access = await searchAccess(scope);
        if (!access) return refuse("Web search is no longer set up in this workspace.");
        const hits = await search(access, query, count, signal);
        const sources = hits.map(({ title, url, snippet }) => citable({ title, url, text: snippet }));
        const listed = sources.map(
          ({ id, title, url, text }) => `${citationMark(id)} ${title}\n${url}\n${text}`,
        );
        return { ok: true, text: listed.join("\n\n") || "Nothing was found. Try other words.", sources };
      } catch (error) {
        return readable(error);
      }
    },
  };
}

export async function trySearch(access: SearchAccess, signal: AbortSignal): Promise<WebToolTrial> {
  try {
    const [first] = await search(access, "weather", 1, signal);
    const { label } = SEARCH_SERVICES[access.service];
    return first
      ? { ok: true, message: `${label} works. A search for “weather” found “${first.title}”.` }
      : { ok: false, message: `${label} answered, but found nothing for “weather”.` };
  } catch (error) {
    return { ok: false, message: readable(error).text };
  }
}
