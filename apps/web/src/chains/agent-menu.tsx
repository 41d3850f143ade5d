"use client";

import { type AgentForEditor, chainAgentIds, type Subagent } from "@retinue/contracts";
import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { NewAgentForm } from "../agents/new-agent-form.tsx";
import { Target } from "../agents/subagents/target.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { MenuItem, MenuLabel, MenuSeparator } from "../ui/menu.tsx";
import { ActionMenu } from "./action-menu.tsx";
import type { ChainEditor } from "./use-chain-editor.ts";

/** No model routes to a step, so a missing description is no fault here. */
export function StepAgent({ agent }: { agent: Subagent }) {
  return <Target agent={{ ...agent, description: agent.description.trim() || "No description" }} />;
}

type AgentMenuProps = {
  editor: ChainEditor;
  trigger: ReactElement;
  onPick(agent: Pick<AgentForEditor, "id" | "name">): void;
};

/** Typing a name's first letters goes to it. */
export function AgentMenu({ editor, trigger, onPick }: AgentMenuProps) {
  const { chain, candidates, agentLimit, leaveFor } = editor;
  const [creating, setCreating] = useState(false);
  const used = chainAgentIds(chain);
  const heading = agentLimit
    ? `A chain uses at most ${agentLimit} different agents`
    : "Agents that you edit or own";
  return (
    <>
      <ActionMenu trigger={trigger}>
        {(then) => (
          <>
            <MenuLabel>{candidates ? heading : "Loading agents…"}</MenuLabel>
            {candidates
              ?.toSorted((a, b) => a.name.localeCompare(b.name))
              .map((agent) => (
                <MenuItem
                  key={agent.id}
                  textValue={agent.name}
                  className="py-1.5"
                  disabled={agentLimit !== null && !used.includes(agent.id)}
                  onSelect={then(() => onPick(agent))}
                >
                  <StepAgent agent={agent} />
                </MenuItem>
              ))}
            <MenuSeparator />
            <MenuItem disabled={agentLimit !== null} onSelect={then(() => setCreating(true))}>
              <Plus /> Create an agent
            </MenuItem>
          </>
        )}
      </ActionMenu>
      {creating && (
        <Dialog
          open
          onOpenChange={() => setCreating(false)}
          title="New agent"
          description="It becomes a step of this chain, and opens for you to write."
        >
          <NewAgentForm
            offersChain={false}
            onCancel={() => setCreating(false)}
            place={(id, name) => {
              onPick({ id, name });
              return leaveFor(id);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
