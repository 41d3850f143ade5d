"use client";

import type { PromptPreview, PromptQuery } from "@retinue/contracts";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Workflow } from "lucide-react";
import { queries } from "../../api/client.ts";
import { useAddressState } from "../../ui/address-state.ts";
import { CodeBlock } from "../../ui/code-block.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { plural } from "../../ui/format.ts";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Fold, Rows } from "../../ui/section.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { listFields } from "../draft/fields.ts";
import type { Draft } from "../draft/use-draft.ts";

const ROLES = [
  { value: "root", label: "In a chat" },
  { value: "subagent", label: "As a subagent" },
] as const;

export function ModelView({ draft }: { draft: Draft }) {
  const [asked, choose] = useAddressState("as");
  const as: PromptQuery["as"] = asked === "subagent" ? asked : "root";
  const input = { id: draft.agent.id, as, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  const preview = useQuery(
    queries.preview.prompt.queryOptions({
      input,
      queryKey: [...queries.preview.prompt.queryKey({ input }), draft.agent.revision],
      placeholderData: keepPreviousData,
      staleTime: 0,
      gcTime: 0,
    }),
  );
  const request = preview.data?.request;
  if (request === null) {
    return (
      <EmptyState
        className="flex-1"
        icon={<Workflow />}
        title="No model runs a chain"
        description="Its stages run in their fixed order. Open an agent of a stage to see that agent's prompt and tools."
      />
    );
  }
  const unsaved = [...new Set([...draft.errors.keys(), ...draft.conflicts])];
  return (
    <div className="relative flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto p-4">
      <div className="flex items-center justify-between gap-2">
        <Segmented
          label="Role"
          value={as}
          options={ROLES}
          onChange={(role) => choose(role === "root" ? "" : role)}
        />
        {(preview.isPlaceholderData || (draft.unsent && !draft.failure)) && (
          <Spinner label="Following your edits" className="text-muted-foreground" />
        )}
      </div>
      {unsaved.length > 0 && (
        <Notice tone="warning">This lacks your unsaved change to {listFields(unsaved)}.</Notice>
      )}
      {as === "subagent" && (
        <p className="text-muted-foreground text-xs">
          {!draft.agent.callable && "No other agent can hand work to this one at present. "}
          Shown as the only subagent of a caller with default settings. A caller can change the time limit and
          what is shared, and subagents that work beside it are listed too.
        </p>
      )}
      {preview.error && <ErrorNotice error={preview.error} onRetry={preview.refetch} />}
      {preview.isPending && <Skeleton className="h-64" />}
      {request && <Request request={request} />}
    </div>
  );
}

function Request({ request }: { request: NonNullable<PromptPreview["request"]> }) {
  const { system, systemTokens, tools, totalTokens, model, notices } = request;
  const definitions = tools.map(({ tokens: _tokens, ...definition }) => definition);
  const share = model?.contextTokens && totalTokens / model.contextTokens;
  return (
    <>
      <div>
        <p className="font-semibold text-base tabular-nums">About {plural(totalTokens, "token")} in all</p>
        <p className="text-muted-foreground text-xs wrap-anywhere">
          {model ? `Sent to ${model.name} with every step, before any message` : "No model is connected yet"}
          {share
            ? `: ${share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 })} of its context`
            : ""}
          . Counts are estimates, at four bytes to a token.
        </p>
      </div>
      {notices.map((notice) => (
        <Notice key={notice} tone="warning">
          {notice}
        </Notice>
      ))}
      <section aria-label="System prompt" className="flex flex-col gap-2">
        <div className="flex items-center gap-2">
          <h3 className="flex-1 font-medium">System prompt</h3>
          <span className="text-muted-foreground text-xs tabular-nums">{plural(systemTokens, "token")}</span>
        </div>
        <CodeBlock text={system} label="the prompt" wraps whole />
      </section>
      <section aria-label="Tools" className="flex flex-col gap-2">
        <div className="flex items-center gap-2">
          <h3 className="font-medium">{plural(tools.length, "tool")}</h3>
          <CopyButton text={JSON.stringify(definitions, null, 2)} label="Copy all tools" />
          <span className="ml-auto text-muted-foreground text-xs tabular-nums">
            {plural(totalTokens - systemTokens, "token")}
          </span>
        </div>
        {tools.length > 0 && (
          <Rows>
            {tools.map(({ tokens, ...definition }) => (
              <Fold key={definition.name} title={definition.name} summary={plural(tokens, "token")}>
                <div>
                  <CodeBlock text={JSON.stringify(definition, null, 2)} label="the definition" wraps whole />
                </div>
              </Fold>
            ))}
          </Rows>
        )}
      </section>
    </>
  );
}
