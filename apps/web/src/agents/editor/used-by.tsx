"use client";

import type { UsedBy } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { queries } from "../../api/client.ts";
import { AgentIcon } from "../../ui/agent-icon.tsx";
import { Badge } from "../../ui/badge.tsx";
import { listNames } from "../../ui/format.ts";
import { Link } from "../../ui/link.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Section } from "../../ui/section.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";

export function useUsedBy(id: string) {
  return useQuery(queries.agents.usedBy.queryOptions({ input: { id }, gcTime: 0 }));
}

export function UsedBySection({ id }: { id: string }) {
  const usedBy = useUsedBy(id);
  return (
    <Section title="Used by" description="Agents set to “Any callable agent” may call it too.">
      {usedBy.error && <ErrorNotice error={usedBy.error} onRetry={usedBy.refetch} />}
      {usedBy.isPending && <Skeleton className="h-12" />}
      {usedBy.data && <Parents usedBy={usedBy.data} />}
    </Section>
  );
}

export function Parents({ usedBy: { parents, hidden } }: { usedBy: UsedBy }) {
  if (parents.length + hidden.count === 0) {
    return (
      <p className="rounded-lg border bg-card px-4 py-3 text-muted-foreground">
        No agent lists it as a subagent.
      </p>
    );
  }
  return (
    <ul aria-label="Used by" className="divide-y rounded-lg border bg-card *:px-4 *:py-2.5">
      {parents.map(({ id, name, icon, live }) => (
        <li key={id} className="flex items-center gap-3">
          <AgentIcon icon={icon} />
          <Link href={`/agents/${id}`} className="truncate font-medium hover:underline">
            {name}
          </Link>
          {!live && <Badge>In its draft</Badge>}
        </li>
      ))}
      {hidden.count > 0 && (
        <li className="flex items-center gap-3 text-muted-foreground">
          <Lock className="mx-1.5" />
          <span className="min-w-0 wrap-anywhere">
            {hidden.count} {hidden.count === 1 ? "agent" : "agents"} that you cannot see
            {hidden.owners.length > 0 && `. Ask ${listNames(hidden.owners, { most: 10 })}.`}
          </span>
        </li>
      )}
    </ul>
  );
}
