import { messageOf, type Profile } from "@retinue/contracts";
import { useState } from "react";
import { toast } from "sonner";
import { AccountCard } from "../../account/account-card.tsx";
import { signOut } from "../../account/session.ts";
import { enterWorkspace } from "../../api/tab-workspace.ts";
import { Button } from "../../ui/button.tsx";
import { Logo } from "../../ui/logo.tsx";
import { NewWorkspaceDialog } from "./new-workspace-dialog.tsx";

type NoWorkspaceProps = { profile: Profile; workspaceId: string | undefined };

function explain({ profile, workspaceId }: NoWorkspaceProps): { title: string; description: string } {
  const suspended = profile.workspaces.find(({ id }) => id === workspaceId);
  if (suspended) {
    const next = profile.user.operator
      ? "You can resume it in the operator console."
      : "Ask the operator of this server to resume it.";
    return {
      title: `${suspended.name} is suspended`,
      description: `Its agents and chats are kept, but nobody can use them. ${next}`,
    };
  }
  if (workspaceId) {
    return {
      title: "You are not in this workspace",
      description:
        "You were removed from it, or the link is for another account. Ask one of its admins for an invitation.",
    };
  }
  return {
    title: "You are in no workspace",
    description: `Ask an admin of one for an invitation, and open its link${profile.canCreateWorkspace ? ", or start your own" : ""}.`,
  };
}

/** Stands in for the app when this tab has no workspace that can be used. */
export function NoWorkspace(props: NoWorkspaceProps) {
  const { user, workspaces, canCreateWorkspace } = props.profile;
  const [creating, setCreating] = useState(false);
  return (
    <main className="flex min-h-dvh flex-col items-center gap-5 bg-sidebar px-4 pt-[14dvh] pb-10 wrap-anywhere">
      <Logo className="size-10" />
      <AccountCard {...explain(props)}>
        <div className="flex flex-col gap-2">
          <p className="mb-1 text-center text-muted-foreground">You are signed in as {user.email}.</p>
          {workspaces
            .filter(({ suspended }) => !suspended)
            .map(({ id, name }) => (
              <Button key={id} onClick={() => enterWorkspace(id)}>
                <span className="truncate">Open {name}</span>
              </Button>
            ))}
          {canCreateWorkspace && <Button onClick={() => setCreating(true)}>New workspace</Button>}
          {user.operator && (
            <Button asChild>
              <a href="/operator">Operator console</a>
            </Button>
          )}
          <Button variant="ghost" onClick={() => signOut().catch((error) => toast.error(messageOf(error)))}>
            Sign out
          </Button>
        </div>
      </AccountCard>
      <NewWorkspaceDialog open={creating} onOpenChange={setCreating} />
    </main>
  );
}
