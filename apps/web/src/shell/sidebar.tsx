import type { Profile } from "@retinue/contracts";
import { Bot, Cpu, LibraryBig, Server, Settings, SquarePen, Zap } from "lucide-react";
import { AccountMenu } from "../account/account-menu.tsx";
import { ConversationList } from "../chat/sidebar/conversation-list.tsx";
import { InboxLink } from "../inbox/inbox-link.tsx";
import { WorkspaceSwitcher } from "../people/workspaces/switcher.tsx";
import { NavLink } from "../ui/nav-link.tsx";

export function Sidebar({ profile }: { profile: Profile }) {
  return (
    <div className="flex h-full flex-col">
      <div className="flex h-12 shrink-0 items-center px-2">
        <WorkspaceSwitcher profile={profile} />
      </div>
      <nav aria-label="Main" className="flex flex-col gap-px px-2">
        <NavLink href="/">
          <SquarePen /> New chat
        </NavLink>
        <InboxLink />
        <NavLink href="/agents">
          <Bot /> Agents
        </NavLink>
        <NavLink href="/triggers">
          <Zap /> Triggers
        </NavLink>
        <NavLink href="/library/integrations" section="/library">
          <LibraryBig /> Library
        </NavLink>
        <NavLink href="/models">
          <Cpu /> Models
        </NavLink>
      </nav>
      <div className="mt-3 flex min-h-0 flex-1 flex-col">
        <ConversationList />
      </div>
      <div className="flex flex-col gap-px p-2">
        <NavLink href="/settings/profile" section="/settings">
          <Settings /> Settings
        </NavLink>
        {profile.user.operator && (
          <NavLink href="/operator">
            <Server /> Operator
          </NavLink>
        )}
        <AccountMenu />
      </div>
    </div>
  );
}
