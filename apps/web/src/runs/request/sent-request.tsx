"use client";

import type { WithheldPart } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { queries } from "../../api/client.ts";
import { CodeBlock } from "../../ui/code-block.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { ReadableRequest } from "./readable-request.tsx";

const PENDING_POLL_MS = 1000;

const VIEWS = [
  { value: "readable", label: "Readable" },
  { value: "raw", label: "Raw JSON" },
] as const;

const WITHHELD_WORDS: Record<WithheldPart, string> = {
  instructions: "The system prompt, tools and settings are withheld: only the agent’s editors see them.",
  messages:
    "The messages are withheld: they go on from turns that you may not read. This run’s own are in its steps.",
  siblings: "The tasks of the subagents beside this one are withheld from the system prompt.",
  subagents: "Agents that you have no access to are withheld from the system prompt.",
};

export function SentRequest({ attemptId }: { attemptId: string }) {
  const [view, setView] = useState<(typeof VIEWS)[number]["value"]>("readable");
  const { data, error, refetch } = useQuery(
    queries.requests.get.queryOptions({
      input: { id: attemptId },
      refetchInterval: ({ state }) => !state.error && state.data?.status === "pending" && PENDING_POLL_MS,
    }),
  );
  const raw = useMemo(() => (data?.status === "kept" ? JSON.stringify(data.body, null, 2) : ""), [data]);

  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  if (data?.status === "not_kept") {
    return (
      <Notice>
        This request was not kept. The call ended before anything was sent, its worker could not store it, or
        it is from before this server kept requests.
      </Notice>
    );
  }
  if (data?.status !== "kept")
    return <Spinner label="Loading the request" className="text-muted-foreground" />;
  return (
    <section aria-label="Request as sent" className="flex min-w-0 flex-col gap-2">
      <p className="font-medium text-muted-foreground text-xs">Request as sent</p>
      <div className="flex items-center justify-between gap-2">
        <Segmented
          label="Show the request as"
          value={view}
          options={VIEWS}
          onChange={(picked) => setView(picked)}
        />
        {view === "readable" && <CopyButton text={raw} label="Copy request" />}
      </div>
      {data.withheld.length > 0 && (
        <Notice>{data.withheld.map((part) => WITHHELD_WORDS[part]).join(" ")}</Notice>
      )}
      {data.adaptations.length > 0 && (
        <Notice>
          The model’s server refused the first form of this request. This is the last one sent, after
          changing: {data.adaptations.join(", ")}.
        </Notice>
      )}
      {view === "raw" ? (
        <CodeBlock label="request" text={raw} wraps whole />
      ) : (
        <ReadableRequest key={attemptId} body={data.body} />
      )}
    </section>
  );
}
