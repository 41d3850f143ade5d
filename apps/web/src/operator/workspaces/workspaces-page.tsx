"use client";

import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Building2, Plus, Search } from "lucide-react";
import { useState } from "react";
import { queries } from "../../api/client.ts";
import { PAGING } from "../../api/paging.ts";
import { useAddressState } from "../../ui/address-state.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { Section } from "../../ui/section.tsx";
import { ShowMore } from "../../ui/show-more.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { NewWorkspace } from "./new-workspace.tsx";
import { COLUMNS, WorkspaceRow } from "./workspace-row.tsx";

export function WorkspacesPage() {
  const [search, setSearch] = useAddressState("search");
  const [creating, setCreating] = useState(false);
  const tiers = useQuery(queries.operator.tiers.queryOptions());
  const list = useInfiniteQuery(
    queries.operator.workspaces.infiniteOptions({
      input: (cursor: string | undefined) => ({ search: search.trim() || undefined, cursor }),
      ...PAGING,
    }),
  );
  const workspaces = list.data?.pages.flatMap((page) => page.items);
  const failed = [list, tiers].find((query) => query.error);

  return (
    <Section
      title="Workspaces"
      description="Usage is for this calendar month, in UTC."
      action={
        <Button variant="primary" onClick={() => setCreating(true)}>
          <Plus /> New workspace
        </Button>
      }
    >
      <SearchInput
        label="Search workspaces"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {failed && <ErrorNotice error={failed.error} onRetry={failed.refetch} />}
      {!failed && (list.isPending || tiers.isPending) && <Skeleton className="h-44" />}
      {workspaces?.length === 0 &&
        (search ? (
          <EmptyState
            icon={<Search />}
            title={`No workspace matches “${search}”`}
            description="The search looks in names and owners' emails, and takes a whole id."
            action={<Button onClick={() => setSearch("")}>Clear search</Button>}
          />
        ) : (
          <EmptyState
            icon={<Building2 />}
            title="No workspaces yet"
            description="Each company or team gets its own, with an owner who invites the rest."
            action={<Button onClick={() => setCreating(true)}>Create the first</Button>}
          />
        ))}
      {tiers.data && workspaces && workspaces.length > 0 && (
        <div className="rounded-lg border bg-card">
          <div
            aria-hidden
            className={clsx(COLUMNS, "border-b py-2 text-muted-foreground text-xs max-md:hidden")}
          >
            <span>Workspace</span>
            <span className="text-right">Members</span>
            <span className="text-right">Usage</span>
            <span className="text-right">Storage</span>
            <span className="pl-4">Tier</span>
          </div>
          <ul aria-label="Workspaces" className="divide-y">
            {workspaces.map((workspace) => (
              <WorkspaceRow key={workspace.id} workspace={workspace} tiers={tiers.data.items} />
            ))}
          </ul>
        </div>
      )}
      <ShowMore list={list} />
      <Dialog open={creating} onOpenChange={setCreating} title="New workspace">
        <NewWorkspace tiers={tiers.data?.items ?? []} onClose={() => setCreating(false)} />
      </Dialog>
    </Section>
  );
}
