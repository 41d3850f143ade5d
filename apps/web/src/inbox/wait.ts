import type { Approval, ConnectionNeed, Question } from "@retinue/contracts";

export type ApprovalWait = { kind: "approval"; callId: string } & Pick<
  Approval,
  "tool" | "label" | "arguments" | "path"
>;

/** An integration's tool goes by its title, as in the chat's steps. */
export function toolTitle({ tool, label }: ApprovalWait): string {
  return label ? `${label.integration}: ${label.title}` : tool;
}

export type QuestionWait = { kind: "question"; callId: string } & Pick<
  Question,
  "question" | "options" | "multiple" | "path"
>;

export type ConnectionWait = ConnectionNeed & {
  kind: "connection";
  requestId: string;
  callId: string;
  path: string[];
};

/** What a card needs, whether it comes from a chat's events or from the inbox. */
export type Wait = ApprovalWait | QuestionWait | ConnectionWait;

/** Calls of one chat that wait for the same connection are one card, and count once. */
export function withoutRepeats<Item extends Wait & { conversationId?: string }>(
  waits: readonly Item[],
): Item[] {
  const seen = new Set<string>();
  return waits.filter((wait) => {
    if (wait.kind !== "connection") return true;
    const key = [wait.conversationId, wait.integrationId, wait.connectionId].join();
    return !seen.has(key) && seen.add(key);
  });
}
