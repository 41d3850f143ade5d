"use client";

import type { AttachedIntegration, Integration } from "@retinue/contracts";
import { X } from "lucide-react";
import type { Draft } from "../../agents/draft/use-draft.ts";
import { summarise } from "../../agents/editor/draft-fields.tsx";
import { hasCode } from "../../api/client.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { plural } from "../../ui/format.ts";
import { Link } from "../../ui/link.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Fold, Rows } from "../../ui/section.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { KINDS, KindIcon } from "../kinds.tsx";
import { SignInNotice } from "../state.tsx";
import { useIntegration } from "../use-integrations.ts";
import { ConnectionSetting } from "./connection-setting.tsx";
import { policyOf, ToolChoices } from "./tool-choices.tsx";

type AttachedCardProps = { draft: Draft; attached: AttachedIntegration; isNew: boolean };

export function AttachedCard(props: AttachedCardProps) {
  const { draft, attached } = props;
  const { data, error, refetch } = useIntegration(attached.id);

  function detach() {
    const { integrations, approvals } = draft.agent;
    const names = [...attached.tools, ...(data?.tools.map((tool) => tool.name) ?? [])];
    draft.saver.set(
      "integrations",
      integrations.filter(({ id }) => id !== attached.id),
    );
    draft.saver.set(
      "approvals",
      Object.fromEntries(Object.entries(approvals).filter(([name]) => !names.includes(name))),
    );
  }

  if (hasCode(error, "not_found")) {
    return (
      <Notice
        tone="warning"
        action={
          <Button size="sm" onClick={detach}>
            Remove
          </Button>
        }
      >
        An attached integration was deleted, or you may not use it. Its tools serve only people who still may.
      </Notice>
    );
  }
  if (data) return <Card {...props} integration={data} onDetach={detach} />;
  return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Skeleton className="h-24" />;
}

type CardProps = AttachedCardProps & { integration: Integration; onDetach(): void };

function Card({ draft, attached, isNew, integration, onDetach }: CardProps) {
  const { id, name, kind, tools, problem } = integration;
  const chosen = tools.filter((tool) => attached.tools.includes(tool.name));
  const asking = chosen.filter((tool) => policyOf(draft.agent, tool) === "ask").length;
  const lost = attached.tools.length - chosen.length;

  function change(changed: Partial<AttachedIntegration>) {
    draft.saver.set(
      "integrations",
      draft.agent.integrations.map((other) => (other.id === id ? { ...other, ...changed } : other)),
    );
  }

  return (
    <fieldset aria-label={name} className="min-w-0">
      <Rows>
        <div className="flex flex-col gap-2">
          <div className="flex items-center gap-3">
            <KindIcon kind={kind} />
            <div className="min-w-0 flex-1">
              <div className="flex flex-wrap items-center gap-x-2">
                <Link href={`/library/integrations/${id}`} className="truncate font-medium hover:underline">
                  {name}
                </Link>
                {problem && <Badge tone="danger">Down</Badge>}
              </div>
              <p className="truncate text-muted-foreground text-xs">
                {integration.description || KINDS[kind].label}
              </p>
            </div>
            <IconButton size="sm" label={`Remove ${name}`} onClick={onDetach}>
              <X />
            </IconButton>
          </div>
          {problem && <Notice tone="warning">{problem}</Notice>}
          {(tools.length === 0 || attached.connection.use === "default") && (
            <SignInNotice integration={integration} />
          )}
          {attached.tools.length === 0 && (tools.length > 0 || integration.auth.type === "none") && (
            <Notice tone="warning">
              {tools.length > 0
                ? "No tool is chosen, so the agent gets nothing from it."
                : "It has no tools yet."}
            </Notice>
          )}
          {lost > 0 && (
            <Notice
              tone="warning"
              action={
                <Button size="sm" onClick={() => change({ tools: chosen.map((tool) => tool.name) })}>
                  Forget {lost === 1 ? "it" : "them"}
                </Button>
              }
            >
              It no longer has {plural(lost, "tool")} that this agent was given.
            </Notice>
          )}
          {integration.audience.restricted && (
            <p className="text-muted-foreground text-xs">
              It is restricted: the agent has these tools only in chats with people who may use it.
            </p>
          )}
        </div>
        {integration.auth.type !== "none" && (
          <ConnectionSetting
            integration={integration}
            value={attached.connection}
            onChange={(connection) => change({ connection })}
          />
        )}
        {tools.length > 0 && (
          <Fold
            title="Tools"
            open={isNew || chosen.length === 0}
            summary={summarise(
              [`${chosen.length} of ${tools.length}`, asking > 0 && `${asking} with approval`],
              "",
            )}
          >
            <ToolChoices
              draft={draft}
              tools={tools}
              chosen={attached.tools}
              onChange={(names) => change({ tools: names })}
            />
          </Fold>
        )}
      </Rows>
    </fieldset>
  );
}
