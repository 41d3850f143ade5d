import { agents } from "./agents.ts";
import { approvals, conversations, questions, runs } from "./conversations.ts";
import { route } from "./member.ts";
import { providers, workspace } from "./workspace.ts";

export const memberRouter = route.router({
  workspace,
  providers,
  agents,
  conversations,
  runs,
  approvals,
  questions,
});
