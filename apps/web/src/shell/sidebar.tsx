import { Bot, Cpu, SquarePen } from "lucide-react";
import { AccountMenu } from "../account/account-menu.tsx";
import { useMe } from "../account/me.ts";
import { ConversationList } from "../chat/sidebar/conversation-list.tsx";
import { InboxLink } from "../inbox/inbox-link.tsx";
import { Logo } from "../ui/logo.tsx";
import { NavLink } from "./nav-link.tsx";

export function Sidebar() {
  const { workspace } = useMe();
  return (
    <div className="flex h-full flex-col">
      <div className="flex h-12 shrink-0 items-center gap-2 px-3.5">
        <Logo className="size-5 shrink-0" />
        <span className="truncate font-semibold">{workspace.name}</span>
      </div>
      <nav aria-label="Main" className="flex flex-col gap-px px-2">
        <NavLink href="/">
          <SquarePen /> New chat
        </NavLink>
        <InboxLink />
        <NavLink href="/agents">
          <Bot /> Agents
        </NavLink>
        <NavLink href="/models">
          <Cpu /> Models
        </NavLink>
      </nav>
      <div className="mt-3 flex min-h-0 flex-1 flex-col">
        <ConversationList />
      </div>
      <div className="p-2">
        <AccountMenu />
      </div>
    </div>
  );
}
