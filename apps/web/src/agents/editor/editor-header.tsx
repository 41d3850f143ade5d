"use client";

import { useQueryClient } from "@tanstack/react-query";
import { ChevronRight, Ellipsis, MessageSquare, Trash2 } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, queries } from "../../api/client.ts";
import { DemoBadge } from "../../ui/badge.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/dialog.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { PageHeader } from "../../ui/page.tsx";
import { Tooltip } from "../../ui/tooltip.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { VersionBadge } from "../version-badge.tsx";
import type { usePublish } from "./publish.tsx";
import { SaveState } from "./save-state.tsx";

export function EditorHeader({ draft, publish }: { draft: Draft; publish: ReturnType<typeof usePublish> }) {
  const { agent } = draft;
  const router = useRouter();
  const queryClient = useQueryClient();
  const [deleting, setDeleting] = useState(false);
  const changed =
    agent.hasUnpublishedChanges || draft.unsent || draft.errors.size > 0 || draft.conflicts.length > 0;

  async function deleteAgent() {
    await api.agents.delete({ id: agent.id });
    draft.saver.discard();
    await queryClient.invalidateQueries({ queryKey: queries.agents.list.key() });
    router.replace("/agents");
  }

  const actions = (
    <>
      <SaveState draft={draft} />
      <span className="flex-1" />
      <Tooltip content={agent.version === null ? "Publish it first" : `Chat with version ${agent.version}`}>
        {agent.version === null ? (
          <Button disabled>
            <MessageSquare /> Chat
          </Button>
        ) : (
          <Button asChild>
            <Link href={`/?agent=${agent.id}`}>
              <MessageSquare /> Chat
            </Link>
          </Button>
        )}
      </Tooltip>
      <Button
        variant="primary"
        disabled={!changed}
        loading={publish.isPending}
        onClick={() => publish.mutate()}
      >
        Publish
      </Button>
      <Menu
        trigger={
          <IconButton label="More actions">
            <Ellipsis />
          </IconButton>
        }
      >
        <MenuItem danger onSelect={() => setDeleting(true)}>
          <Trash2 /> Delete agent
        </MenuItem>
      </Menu>
    </>
  );

  return (
    <PageHeader actions={actions} stacks>
      <Link href="/agents" className="shrink-0 text-muted-foreground hover:text-foreground">
        Agents
      </Link>
      <ChevronRight className="-mx-1 size-3.5 text-muted-foreground" />
      <h1 className="truncate">{agent.name}</h1>
      <VersionBadge version={agent.version} changed={changed} />
      {agent.demo && (
        <span className="flex max-lg:hidden">
          <DemoBadge />
        </span>
      )}
      <ConfirmDialog
        open={deleting}
        onOpenChange={setDeleting}
        title={`Delete ${agent.name}?`}
        description="Other agents can no longer call it. Its chats stay readable. This cannot be undone."
        confirmLabel="Delete agent"
        onConfirm={deleteAgent}
      />
    </PageHeader>
  );
}
