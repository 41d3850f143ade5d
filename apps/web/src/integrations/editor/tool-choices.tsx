"use client";

import type { AgentConfig, ApprovalPolicy, IntegrationTool } from "@retinue/contracts";
import type { Draft } from "../../agents/draft/use-draft.ts";
import { Button } from "../../ui/button.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { ShowMore } from "../../ui/show-more.tsx";
import { ToolText, titleOf, useToolMatches } from "../tool-list.tsx";

/** Every tool's description goes into every request to the model, so a long list starts with none chosen. */
const MOST_CHOSEN_UNASKED = 40;

const POLICIES = [
  { value: "allow", label: "Allow" },
  { value: "ask", label: "Ask" },
  { value: "deny", label: "Deny" },
] as const;

const usableNames = (tools: IntegrationTool[]) =>
  tools.filter((tool) => !tool.problem).map((tool) => tool.name);

export function firstTools(tools: IntegrationTool[]): string[] {
  return tools.length > MOST_CHOSEN_UNASKED ? [] : usableNames(tools);
}

export function policyOf({ approvals }: AgentConfig, tool: IntegrationTool): ApprovalPolicy {
  return approvals[tool.name] ?? (tool.readOnly ? "allow" : "ask");
}

type ToolChoicesProps = {
  draft: Draft;
  tools: IntegrationTool[];
  chosen: string[];
  onChange(chosen: string[]): void;
};

export function ToolChoices({ draft, tools, chosen, onChange }: ToolChoicesProps) {
  const list = useToolMatches(tools);

  /** Changes only what the search shows. */
  function chooseOnly(wanted: IntegrationTool[]) {
    const unseen = chosen.filter((name) => !list.matches.some((tool) => tool.name === name));
    onChange([...unseen, ...usableNames(wanted)]);
  }

  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-1">
        <SearchInput
          label="Search tools"
          className="grow basis-full sm:mr-1 sm:basis-48"
          value={list.search}
          onChange={({ target }) => list.setSearch(target.value)}
        />
        <Button size="sm" variant="ghost" onClick={() => chooseOnly(list.matches)}>
          All
        </Button>
        <Button
          size="sm"
          variant="ghost"
          onClick={() => chooseOnly(list.matches.filter((tool) => tool.readOnly))}
        >
          Read-only
        </Button>
        <Button size="sm" variant="ghost" onClick={() => chooseOnly([])}>
          None
        </Button>
      </div>
      <div className="-mx-1 flex max-h-96 flex-col overflow-y-auto px-1">
        <ul aria-label="Tools">
          {list.shown.map((tool) => {
            const isChosen = chosen.includes(tool.name);
            const policy = policyOf(draft.agent, tool);
            return (
              <li key={tool.name} className="flex min-h-10 items-center gap-3 py-1.5">
                <label className="flex min-w-0 flex-1 items-start gap-3 has-enabled:cursor-pointer">
                  <input
                    type="checkbox"
                    className="mt-1 size-3.5 shrink-0 accent-primary"
                    disabled={tool.problem !== null && !isChosen}
                    checked={isChosen}
                    onChange={() =>
                      onChange(
                        isChosen ? chosen.filter((name) => name !== tool.name) : [...chosen, tool.name],
                      )
                    }
                  />
                  <ToolText tool={tool} />
                </label>
                {isChosen && (
                  <Segmented
                    label={titleOf(tool)}
                    value={policy}
                    // The checkbox takes a tool away; Deny shows only if a script stored it.
                    options={policy === "deny" ? POLICIES : POLICIES.slice(0, 2)}
                    onChange={(next) =>
                      draft.saver.set("approvals", { ...draft.agent.approvals, [tool.name]: next })
                    }
                  />
                )}
              </li>
            );
          })}
        </ul>
        {list.matches.length === 0 && <p className="py-2 text-muted-foreground">No tool matches.</p>}
        <ShowMore list={list} />
      </div>
    </div>
  );
}
