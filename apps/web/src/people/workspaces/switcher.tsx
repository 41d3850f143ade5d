import type { Profile } from "@retinue/contracts";
import { ChevronsUpDown, Plus, UserPlus } from "lucide-react";
import { useEffect, useState } from "react";
import { api } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { enterWorkspace } from "../../api/tab-workspace.ts";
import { Badge } from "../../ui/badge.tsx";
import { Link } from "../../ui/link.tsx";
import { Logo } from "../../ui/logo.tsx";
import { Menu, MenuItem, MenuLabel, MenuRadioGroup, MenuRadioItem, MenuSeparator } from "../../ui/menu.tsx";
import { NewWorkspaceDialog } from "./new-workspace-dialog.tsx";

/** A link that is opened in a new tab names no workspace, so it goes to that of the tab used last. */
function useAsLastOpened(id: string, hasOthers: boolean): void {
  useEffect(() => {
    if (!hasOthers) return;
    // If it fails, a new tab merely opens in another workspace, and shows which.
    const report = () => void api.profile.openWorkspace({ id }).catch(() => {});
    report();
    addEventListener("focus", report);
    return () => removeEventListener("focus", report);
  }, [id, hasOthers]);
}

export function WorkspaceSwitcher({ profile: { workspaces, canCreateWorkspace } }: { profile: Profile }) {
  const { workspace, role } = useMe();
  const [creating, setCreating] = useState(false);
  useAsLastOpened(workspace.id, workspaces.length > 1);
  const trigger = (
    <button
      type="button"
      aria-label={`Workspace: ${workspace.name}`}
      className="flex h-9 w-full items-center gap-2 rounded-md px-1.5 hover:bg-hover aria-expanded:bg-hover"
    >
      <Logo className="size-5 shrink-0" />
      <span className="truncate font-semibold">{workspace.name}</span>
      <ChevronsUpDown className="ml-auto size-3.5 text-muted-foreground" />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger} align="start">
        <MenuLabel>Workspaces</MenuLabel>
        <MenuRadioGroup
          value={workspace.id}
          onValueChange={(id) => id !== workspace.id && enterWorkspace(id)}
        >
          {workspaces
            .toSorted((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id))
            .map(({ id, name, suspended }) => (
              <MenuRadioItem key={id} value={id}>
                <span className="truncate">{name}</span>
                {suspended && <Badge tone="warning">Suspended</Badge>}
              </MenuRadioItem>
            ))}
        </MenuRadioGroup>
        {(canCreateWorkspace || role !== "member") && <MenuSeparator />}
        {role !== "member" && (
          <MenuItem asChild>
            <Link href="/settings/members">
              <UserPlus /> Invite and manage members
            </Link>
          </MenuItem>
        )}
        {canCreateWorkspace && (
          <MenuItem onSelect={() => setCreating(true)}>
            <Plus /> New workspace
          </MenuItem>
        )}
      </Menu>
      <NewWorkspaceDialog open={creating} onOpenChange={setCreating} />
    </>
  );
}
