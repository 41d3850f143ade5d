import type { Chat } from "./chat.ts";
import { refOf } from "./ending.ts";
import type { LiveRun } from "./state.ts";
import { endWaitForChild } from "./waits.ts";

/** What `invoke_agent` returns for a subagent that works in the background. */
export function backgroundResult(child: LiveRun, note: string): string {
  return JSON.stringify({ run_id: child.id, agent: child.name, status: "background", note });
}

/** Frees a root from the subagents that it waits for; they will report instead. */
export function moveToBackground(chat: Chat, root: LiveRun): void {
  // A chain has to start its next stage itself, so the person's message waits its turn.
  if (root.isChain) return;
  for (const child of chat.subagentsOf(root)) {
    const callId = child.awaitedBy;
    if (callId === null || child.ending) continue;
    endWaitForChild(chat, callId);
    child.awaitedBy = null;
    chat.emit({ type: "run.backgrounded", runId: child.id });
    const text = backgroundResult(
      child,
      "The person wrote again, so it goes on in the background. Its report will reach you when it ends.",
    );
    chat.post(root, { type: "result", callId, text, subagent: refOf(child) });
  }
}

/** The run reads it before its next model call. */
export function sendNote(
  chat: Chat,
  to: LiveRun,
  note: { from: "person" | "parent" | "sibling"; fromName: string; text: string },
): void {
  if (!to.isChain) chat.post(to, { type: "note", ...note });
  // A chain has no model to read it, so its steps that are at work do.
  else for (const step of chat.subagentsOf(to)) if (!step.ending) sendNote(chat, step, note);
  chat.emit({ type: "note.sent", runId: to.id, ...note });
}

/** Whether a subagent that has answered has something that it must still respond to. */
export function hasNews(chat: Chat, run: LiveRun): boolean {
  return chat
    .unread(run.threadId)
    .some(({ quiet, body: { mail } }) => !quiet && !(mail.type === "note" && mail.from === "sibling"));
}
