"use client";

import { type ApprovalPolicy, SANDBOX_TOOL_NAMES } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import {
  FileDiff,
  FilePen,
  FileText,
  FolderOpen,
  type LucideIcon,
  Network,
  SquareTerminal,
} from "lucide-react";
import { queries } from "../../api/client.ts";
import { Notice } from "../../ui/notice.tsx";
import { Rows, Section } from "../../ui/section.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import type { Draft } from "../draft/use-draft.ts";

type ToolName = (typeof SANDBOX_TOOL_NAMES)[number] | "invoke_agent";

const TOOLS: Record<ToolName, { title: string; hint: string; Icon: LucideIcon }> = {
  bash: { title: "Run commands", hint: "A shell in its own sandbox, with no network.", Icon: SquareTerminal },
  read_file: { title: "Read files", hint: "Uploads, and the files that it makes.", Icon: FileText },
  write_file: { title: "Write files", hint: "What it writes comes back with its answer.", Icon: FilePen },
  edit_file: { title: "Edit files", hint: "Change part of a text file.", Icon: FileDiff },
  list_files: { title: "List files", hint: "See what is in its sandbox.", Icon: FolderOpen },
  invoke_agent: { title: "Call agents", hint: "Hand a task to a subagent.", Icon: Network },
};

const POLICIES = [
  { value: "allow", label: "Allow" },
  { value: "ask", label: "Ask" },
  { value: "deny", label: "Deny" },
] as const;

export function Tools({ draft }: { draft: Draft }) {
  const status = useQuery(queries.workspace.status.queryOptions());
  return (
    <Section
      title="Tools"
      description="With Ask, each use waits for approval in the chat. This covers the agent, its clones and its helpers; other subagents follow their own settings."
    >
      {status.data?.sandbox === "just-bash" && (
        <Notice>
          Commands run in just-bash, a simulated shell, because bubblewrap is not in use on this server.
          Common commands work; programs installed on the server do not.
        </Notice>
      )}
      <Rows>
        {SANDBOX_TOOL_NAMES.map((name) => (
          <ToolRow key={name} draft={draft} name={name} />
        ))}
        {draft.agent.delegation.mode !== "off" && <ToolRow draft={draft} name="invoke_agent" />}
      </Rows>
      {draft.errors.has("approvals") && <Notice tone="danger">{draft.errors.get("approvals")}</Notice>}
    </Section>
  );
}

function ToolRow({ draft, name }: { draft: Draft; name: ToolName }) {
  const { title, hint, Icon } = TOOLS[name];
  const policy = draft.agent.approvals[name] ?? "allow";
  // Delegation has its own switch; Deny shows there only if a script stored it.
  const offersDeny = name !== "invoke_agent" || policy === "deny";

  function choose(next: ApprovalPolicy) {
    draft.saver.set("approvals", { ...draft.agent.approvals, [name]: next });
  }

  return (
    <div className="flex items-center gap-3">
      <Icon className="text-muted-foreground max-sm:hidden" />
      <div className="min-w-0 flex-1">
        <div className="font-medium">
          {title} <code className="ml-1 font-normal text-muted-foreground text-xs max-sm:hidden">{name}</code>
        </div>
        <p className="text-muted-foreground text-xs">{hint}</p>
      </div>
      <Segmented
        label={title}
        value={policy}
        options={offersDeny ? POLICIES : POLICIES.slice(0, 2)}
        onChange={choose}
      />
    </div>
  );
}
