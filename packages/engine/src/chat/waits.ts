import type { Mail } from "@retinue/agent";
import {
  type ApprovalStatus,
  ConnectionNeed,
  type ConnectionRequestStatus,
  type EventOf,
  type JsonObject,
  LIMITS,
  type QuestionStatus,
  type StoredFile,
  type ToolLabel,
  toFileRef,
  type WaitKind,
} from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Chat } from "./chat.ts";
import { isHeld } from "./runs.ts";
import type { LiveRun, Wait } from "./state.ts";

const PERSON_WAIT_MS = LIMITS.waitOnPersonDays * 24 * 60 * 60 * 1000;

function openWait(
  chat: Chat,
  run: LiveRun,
  id: string,
  kind: WaitKind,
  request: JsonObject,
  forMs: number | null,
) {
  const dueAt = forMs === null ? null : chat.now + Math.ceil(forMs);
  chat.waits.add({ id, runId: run.id, kind, status: "pending", request, dueAt, createdAt: chat.now });
}

const namesOnPath = (run: LiveRun) => run.path.map((step) => step.name);

/** A call may have waited for approval first, and that wait has the call's own id. */
const childWaitId = (callId: string) => `${callId}-child`;

/** The child's result becomes the result of this call. */
export function waitForChild(chat: Chat, run: LiveRun, callId: string, child: LiveRun): void {
  child.awaitedBy = callId;
  openWait(chat, run, childWaitId(callId), "child", {}, null);
}

export function endWaitForChild(chat: Chat, callId: string): void {
  const wait = chat.waits.get(childWaitId(callId));
  if (wait?.status === "pending") wait.status = "done";
}

export function callWaits(chat: Chat, callId: string): boolean {
  const own = [callId, childWaitId(callId)].some((id) => chat.waits.get(id)?.status === "pending");
  return own || chat.pendingWaits().some((wait) => wait.request.callId === callId);
}

export function waitForDelay(chat: Chat, run: LiveRun, delayMs: number): void {
  openWait(chat, run, newId(), "delay", {}, delayMs);
}

/** `parameters`, the tool's JSON Schema, is kept to check arguments that the person edits. */
export function waitForApproval(
  chat: Chat,
  run: LiveRun,
  callId: string,
  { parameters, ...call }: { tool: string; label?: ToolLabel; arguments: JsonObject; parameters: JsonObject },
): void {
  const request = { ...call, path: namesOnPath(run) };
  openWait(chat, run, callId, "approval", { ...request, parameters }, PERSON_WAIT_MS);
  chat.emit({ type: "approval.requested", runId: run.id, callId, ...request });
}

export function waitForAnswer(
  chat: Chat,
  run: LiveRun,
  callId: string,
  { question, options, multiple }: { question: string; options: string[]; multiple: boolean },
): void {
  const request = { question, options, multiple, path: namesOnPath(run) };
  openWait(chat, run, callId, "question", request, PERSON_WAIT_MS);
  chat.emit({ type: "question.asked", runId: run.id, callId, ...request });
}

/** One call may have to wait for a connection more than once, so each such wait has an id of its own. */
export function waitForConnection(chat: Chat, run: LiveRun, callId: string, need: ConnectionNeed): void {
  const request = { ...ConnectionNeed.parse(need), callId, path: namesOnPath(run) };
  const requestId = newId();
  openWait(chat, run, requestId, "connection", request, PERSON_WAIT_MS);
  chat.emit({ type: "connection.requested", runId: run.id, requestId, ...request });
}

const callOf = (wait: Wait) => String(wait.request.callId ?? wait.id);

export function isOnPerson(wait: Wait): boolean {
  return wait.kind === "approval" || wait.kind === "question" || wait.kind === "connection";
}

function giveResult(chat: Chat, wait: Wait, ok: boolean, text: string, files: StoredFile[] = []): void {
  const run = chat.liveRun(wait.runId);
  if (!run) return;
  chat.post(run, { type: "result", callId: callOf(wait), text, files });
  chat.emit({ type: "tool.result", runId: run.id, callId: callOf(wait), ok, text });
}

function settleApproval(
  chat: Chat,
  wait: Wait,
  status: Exclude<ApprovalStatus, "pending">,
  details: Pick<EventOf<"approval.settled">, "arguments" | "reason" | "files"> = {},
): void {
  wait.status = status;
  chat.emit({ type: "approval.settled", runId: wait.runId, callId: wait.id, status, ...details });
}

function settleQuestion(
  chat: Chat,
  wait: Wait,
  status: Exclude<QuestionStatus, "pending">,
  details: Pick<EventOf<"question.settled">, "answer" | "files"> = {},
): void {
  wait.status = status;
  chat.emit({ type: "question.settled", runId: wait.runId, callId: wait.id, status, ...details });
}

function settleConnection(
  chat: Chat,
  wait: Wait,
  status: Exclude<ConnectionRequestStatus, "pending">,
  details: Pick<EventOf<"connection.settled">, "reason" | "files"> = {},
): void {
  wait.status = status;
  chat.emit({
    type: "connection.settled",
    runId: wait.runId,
    requestId: wait.id,
    callId: callOf(wait),
    status,
    ...details,
  });
}

function letRun(chat: Chat, wait: Wait, mail: Mail): void {
  const run = chat.liveRun(wait.runId);
  if (!run) return;
  chat.post(run, mail);
  if (isHeld(run)) chat.signals.nudge.push(run.id);
}

/** Admins read the log, so it names the tool and the agent, and neither the arguments nor the reason. */
function audit(
  chat: Chat,
  wait: Wait,
  action: "approval.approved" | "approval.denied",
  actorName: string,
): void {
  const details = { agent: chat.liveRun(wait.runId)?.name };
  chat.audit.push({
    id: newId(),
    action,
    actorName,
    targetId: wait.id,
    targetName: String(wait.request.tool),
    details,
  });
}

export function approve(chat: Chat, wait: Wait, by: string, edited?: JsonObject): void {
  if (edited) wait.request = { ...wait.request, arguments: edited };
  settleApproval(chat, wait, "approved", { arguments: edited });
  audit(chat, wait, "approval.approved", by);
  letRun(chat, wait, { type: "approved", callId: wait.id, arguments: edited });
}

export function deny(chat: Chat, wait: Wait, by: string, reason?: string, files?: StoredFile[]): void {
  settleApproval(chat, wait, "denied", { reason, files: files?.map(toFileRef) });
  audit(chat, wait, "approval.denied", by);
  const why = reason?.trim() ? ` Their reason: ${reason}` : "";
  giveResult(chat, wait, false, `The person denied this call, so it did not run.${why}`, files);
}

export function answer(chat: Chat, wait: Wait, text: string, files?: StoredFile[]): void {
  settleQuestion(chat, wait, "answered", { answer: text, files: files?.map(toFileRef) });
  giveResult(chat, wait, true, `The person answered: ${text}`, files);
}

/** The call looks for its connection afresh, and keeps an approval that it had. */
export function retryConnection(chat: Chat, wait: Wait): void {
  settleConnection(chat, wait, "done");
  letRun(chat, wait, { type: "released", callId: callOf(wait) });
}

export function skipConnection(chat: Chat, wait: Wait, words?: string, files?: StoredFile[]): void {
  settleConnection(chat, wait, "denied", { reason: words, files: files?.map(toFileRef) });
  const text = `The person chose not to connect ${wait.request.integrationName}, so this call did not run. Go on without it, and say what is missing.`;
  giveResult(chat, wait, false, words ? `${text} They wrote: ${words}` : text, files);
}

/** For a wait whose time has come. */
export function expire(chat: Chat, wait: Wait): void {
  const after = `after ${LIMITS.waitOnPersonDays} days without a response from the person`;
  if (wait.kind === "approval") {
    settleApproval(chat, wait, "expired");
    giveResult(chat, wait, false, `The request for approval expired ${after}, so the call did not run.`);
  } else if (wait.kind === "question") {
    settleQuestion(chat, wait, "expired");
    giveResult(chat, wait, false, `The question expired ${after}.`);
  } else if (wait.kind === "connection") {
    settleConnection(chat, wait, "expired");
    giveResult(chat, wait, false, `The request to connect expired ${after}, so the call did not run.`);
  } else {
    wait.status = "done";
  }
}

export function voidWaits(chat: Chat, run: LiveRun): void {
  for (const wait of chat.pendingWaits(run)) {
    if (wait.kind === "approval") settleApproval(chat, wait, "void");
    else if (wait.kind === "question") settleQuestion(chat, wait, "void");
    else if (wait.kind === "connection") settleConnection(chat, wait, "void");
    else wait.status = "void";
  }
}
