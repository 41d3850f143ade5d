"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Draft } from "../agents/draft/use-draft.ts";
import { api, queries } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { listNames } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";

const FRESH_MS = 30_000;

/** The server checks the stored draft, so a new list is checked once it has been saved. */
export function AccessWarning({ draft, onReview }: { draft: Draft; onReview(): void }) {
  const { id, version, delegation } = draft.agent;
  const check = useQuery({
    queryKey: [...queries.sharing.check.key(), id, version, delegation.agents],
    queryFn: ({ signal }) => api.sharing.check({ id }, { signal }),
    enabled: !draft.unsent,
    staleTime: FRESH_MS,
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  const gaps = check.data?.gaps ?? [];
  if (gaps.length === 0) return null;
  return (
    <div>
      <Notice
        tone="warning"
        action={
          <Button size="sm" onClick={onReview}>
            Review
          </Button>
        }
      >
        Some who can use this agent have no access to {listNames(gaps.map(({ agent }) => agent.name))}.
        {gaps.every(({ requested }) => requested) && " Access has been requested."}
      </Notice>
    </div>
  );
}
