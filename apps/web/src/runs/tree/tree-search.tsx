import type { Trace, TraceMatch } from "@retinue/contracts";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { queries } from "../../api/client.ts";
import { plural } from "../../ui/format.ts";
import { ErrorNotice } from "../../ui/notice.tsx";
import type { Selection } from "../selection.ts";

const TYPING_PAUSE_MS = 200;

const PLACES: Record<TraceMatch["in"], string> = {
  name: "Name",
  task: "Task",
  result: "Result",
  model_call: "Model call",
  tool_call: "Tool call",
  tool_result: "Tool result",
  note: "Note",
};

function Excerpt({ text, search }: { text: string; search: string }) {
  const at = text.toLowerCase().indexOf(search.toLowerCase());
  if (at < 0) return text;
  return (
    <>
      {text.slice(0, at)}
      <mark className="rounded-xs bg-warning/20 font-medium text-foreground">
        {text.slice(at, at + search.length)}
      </mark>
      {text.slice(at + search.length)}
    </>
  );
}

type MatchesProps = {
  id: string;
  trace: Trace;
  typed: string;
  selection: Selection;
  onSelect(runId: string, stepId: string | null): void;
};

export function SearchMatches({ id, trace, typed, selection, onSelect }: MatchesProps) {
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const options = queries.trace.search.queryOptions({ input: { id, search } });
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...options,
    queryKey: [...options.queryKey, trace.lastEventId],
    enabled: search !== "",
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const names = useMemo(() => new Map(trace.runs.map((run) => [run.id, run.name])), [trace.runs]);

  function summary(): string {
    if (!data || (data.matches.length === 0 && (isPlaceholderData || search !== typed))) return "Searching…";
    if (data.matches.length === 0) return "Nothing in this tree has that text. Try fewer words.";
    const count = plural(data.matches.length, "place");
    return data.truncated ? `The first ${count}. Type more to narrow them down.` : `Found in ${count}`;
  }

  if (error) return <ErrorNotice className="m-3" error={error} onRetry={refetch} />;
  return (
    <section
      aria-label="Matches"
      className="max-h-32 shrink-0 overflow-y-auto border-b bg-sidebar lg:max-h-56"
    >
      <p role="status" className="px-4 py-1.5 text-muted-foreground text-xs">
        {summary()}
      </p>
      <ul>
        {data?.matches.map((match, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={match.runId === selection.runId && match.stepId === selection.stepId}
              onClick={() => onSelect(match.runId, match.stepId)}
              className="block w-full px-4 py-1 text-left -outline-offset-2! hover:bg-hover aria-[current=true]:bg-selected"
            >
              <span className="block truncate">
                <bdi className="font-medium">{names.get(match.runId)}</bdi>{" "}
                <span className="text-muted-foreground text-xs">{PLACES[match.in]}</span>
              </span>
              <span dir="auto" className="block truncate text-muted-foreground text-xs">
                <Excerpt text={match.excerpt} search={search} />
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
