import type { Approval, Question } from "@retinue/contracts";

export type ApprovalWait = { kind: "approval"; callId: string } & Pick<
  Approval,
  "tool" | "arguments" | "path"
>;

export type QuestionWait = { kind: "question"; callId: string } & Pick<
  Question,
  "question" | "options" | "multiple" | "path"
>;

/** What a card needs, whether it comes from a chat's events or from the inbox. */
export type Wait = ApprovalWait | QuestionWait;
