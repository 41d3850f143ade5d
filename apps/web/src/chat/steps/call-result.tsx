import { z } from "zod";
import { CodeBlock } from "../../ui/code-block.tsx";
import { SourceChip } from "../citations/source-chip.tsx";
import { SourceList } from "../citations/source-list.tsx";
import type { CallPart } from "../state/chat-state.ts";

/** Their text only repeats their sources, with marks and advice that are meant for the model. */
const SEARCHES = ["web_search", "search_knowledge"];

const SearchDetails = z.object({ notice: z.string() });

export function CallResult({ tool, result }: { tool: string; result: NonNullable<CallPart["result"]> }) {
  const { ok, text, sources = [], details } = result;
  if (sources.length === 0 || !SEARCHES.includes(tool)) {
    return (
      <>
        <SourceList label="Found" sources={sources} />
        <CodeBlock wraps label={ok ? "Result" : "Error"} text={text} />
      </>
    );
  }
  const notice = SearchDetails.safeParse(details).data?.notice;
  return (
    <>
      {notice && <p className="text-muted-foreground text-xs">{notice}</p>}
      <ul aria-label="Found" className="flex flex-col gap-2">
        {sources.map((source) => (
          <li key={source.id}>
            <SourceChip source={source} />
            <p dir="auto" className="mt-1 line-clamp-2 wrap-anywhere">
              {source.text}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}
