"use client";

import { type AgentForEditor, chainAgentIds, type Subagent } from "@retinue/contracts";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Target } from "../agents/subagents/target.tsx";
import { Link } from "../ui/link.tsx";
import { MenuItem, MenuLabel, MenuSeparator } from "../ui/menu.tsx";
import { ActionMenu } from "./action-menu.tsx";
import type { ChainEditor } from "./use-chain-editor.ts";

/** No model routes to a step, so a missing description is no fault here. */
export function StepAgent({ agent }: { agent: Subagent }) {
  return <Target agent={{ ...agent, description: agent.description.trim() || "No description" }} />;
}

type AgentMenuProps = { editor: ChainEditor; trigger: ReactElement; onPick(agent: AgentForEditor): void };

/** Typing a name's first letters goes to it. */
export function AgentMenu({ editor: { chain, candidates, agentLimit }, trigger, onPick }: AgentMenuProps) {
  const used = chainAgentIds(chain);
  const heading = agentLimit
    ? `A chain uses at most ${agentLimit} different agents`
    : "Agents that you edit or own";
  return (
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
          <MenuItem asChild>
            <Link href="/agents?new">
              <Plus /> Create an agent
            </Link>
          </MenuItem>
        </>
      )}
    </ActionMenu>
  );
}
