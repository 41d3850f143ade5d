import { RetinueError } from "@retinue/contracts";
import type { Chat } from "./chat.ts";
import { stopEverything } from "./ending.ts";

function barredBecause({ rules }: Chat): string | null {
  if (rules.suspended) return "The operator suspended this workspace.";
  return rules.member ? null : "The person in this chat is no longer a member of the workspace.";
}

/** Every transition starts here, so no step begins after a suspension or a removal, even if its stop was missed. */
export function stopIfBarred(chat: Chat): void {
  const reason = barredBecause(chat);
  if (reason) stopEverything(chat, reason);
}

/** For a request that was let in just before. */
export function refuseIfBarred(chat: Chat): void {
  const reason = barredBecause(chat);
  if (reason) throw new RetinueError("forbidden", reason);
}
