"use client";

import type { IntegrationTool } from "@retinue/contracts";
import type { ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { ShowMore } from "../ui/show-more.tsx";
import { useMatches } from "./use-matches.ts";

const FEW = 6;

export const titleOf = (tool: IntegrationTool) => tool.title || tool.remoteName;

export function useToolMatches(tools: IntegrationTool[]) {
  return useMatches(tools, (tool) => `${tool.title} ${tool.remoteName} ${tool.description}`);
}

type ToolListProps = {
  /** What they are called, in the plural. */
  label: "Tools" | "Actions";
  tools: IntegrationTool[];
  children(tool: IntegrationTool): ReactNode;
};

export function ToolList({ label, tools, children }: ToolListProps) {
  const list = useToolMatches(tools);
  return (
    <>
      {(tools.length > FEW || list.search) && (
        <SearchInput
          label={`Search ${label.toLowerCase()}`}
          value={list.search}
          onChange={({ target }) => list.setSearch(target.value)}
        />
      )}
      <ul aria-label={label} className="divide-y rounded-lg border bg-card empty:hidden">
        {list.shown.map((tool) => (
          <li key={tool.name} className="flex items-center gap-1 px-4 py-2.5">
            {children(tool)}
          </li>
        ))}
      </ul>
      {list.search && list.matches.length === 0 && <p className="text-muted-foreground">Nothing matches.</p>}
      <ShowMore list={list} />
    </>
  );
}

export function ToolText({ tool, detail }: { tool: IntegrationTool; detail?: string | undefined }) {
  return (
    <span className="block min-w-0 flex-1">
      <span className="flex flex-wrap items-center gap-x-2">
        <span className="font-medium wrap-anywhere">{titleOf(tool)}</span>
        {tool.problem ? <Badge tone="warning">Off</Badge> : tool.readOnly && <Badge>Read-only</Badge>}
        {detail && <code className="text-muted-foreground text-xs wrap-anywhere">{detail}</code>}
      </span>
      <span title={tool.description} className="line-clamp-2 text-muted-foreground text-xs wrap-anywhere">
        {tool.description}
      </span>
      {tool.problem && <span className="block text-warning text-xs wrap-anywhere">{tool.problem}</span>}
    </span>
  );
}
