import type { FileRef, Usage } from "@retinue/contracts";
import { createConversation, deleteConversation, sendMessage } from "@retinue/engine";
import type { Actor } from "@retinue/workspace";
import { chatLink, fileLink, followUntilIdle, type Outcome, outcomeOf } from "../exchange.ts";
import { badParameter, Refusal, STATUS_OF_REASON } from "./errors.ts";
import { storeImages } from "./images.ts";
import { modelSettingsOf, namedIn, type Sampling } from "./parameters.ts";
import type { ChatRequest, Turn } from "./request.ts";
import { RootText } from "./root-text.ts";
import { Waits } from "./waits.ts";

/** Opens a chat with the request's turns, and gives its id. */
export async function startChat(
  actor: Actor,
  agentId: string,
  { earlier, last, sampling }: ChatRequest & { sampling: Sampling },
  idempotencyKey: string,
) {
  const fileIds = await storeImages(
    actor,
    [...earlier, last].flatMap(({ images }) => images),
  );
  const filesOf = ({ images }: Turn) => images.flatMap((image) => fileIds.get(image) ?? []);
  const { id } = await createConversation(actor, agentId);
  try {
    const message = {
      text: last.text,
      fileIds: filesOf(last),
      modelSettings: modelSettingsOf(sampling),
      earlier: earlier.map((turn) => ({ role: turn.role, text: turn.text, files: filesOf(turn) })),
    };
    await sendMessage(actor, id, message, idempotencyKey);
  } catch (error) {
    await deleteConversation(actor, id);
    throw error;
  }
  return id;
}

function usageOf({ inputTokens, cachedInputTokens, outputTokens }: Usage) {
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    prompt_tokens_details: { cached_tokens: cachedInputTokens },
  };
}

function finishReasonOf({ status, reason, reasonCode, text }: Outcome, sampling: Sampling, url: string) {
  if (status === "completed") return "stop";
  // Both kinds of cut share a code. A caller's own limit may be used up before the first word.
  if (reasonCode === "cut_answer" && (text || modelSettingsOf(sampling).maxOutputTokens))
    return reason?.includes("filter") ? "content_filter" : "length";
  const message = `${reason ?? "The agent gave no answer."} See ${url}`;
  throw new Refusal(reasonCode ? STATUS_OF_REASON[reasonCode] : 500, reasonCode ?? "run_failed", message);
}

function linkList(files: (FileRef & { url: string })[]): string {
  const label = (name: string) => name.replace(/\s+/g, " ").replace(/[\\[\]<>`*]/g, "\\$&");
  const lines = files.map(({ name, url }) => `- [${label(name)}](${url})`);
  return lines.length > 0 ? `Files:\n${lines.join("\n")}` : "";
}

const paragraphs = (...texts: string[]) => texts.filter(Boolean).join("\n\n");

/** Follows the chat until it is idle or needs the person. With `onText`, the text also goes out as it comes. */
export async function complete(
  actor: Actor,
  conversationId: string,
  { sampling, signal, onText }: { sampling: Sampling; signal: AbortSignal; onText?(text: string): void },
) {
  const url = chatLink(actor, conversationId);
  const live = onText && new RootText();
  const waits = new Waits();
  const modelRefusals = new Set<string>();
  const interrupted = () =>
    new Refusal(502, "answer_interrupted", `The model failed in mid-answer. Discard this text. See ${url}`);
  for await (const event of followUntilIdle(actor, conversationId, { after: 0, signal })) {
    const text = live?.read(event);
    if (text) onText?.(text);
    if (live?.contradicted) throw interrupted();
    if (event.type === "attempt.ended" && event.fault?.code === "bad_request")
      modelRefusals.add(event.fault.message);
    waits.read(event);
    if (waits.blocking.length > 0) break;
  }
  signal.throwIfAborted();

  const outcome = await outcomeOf(actor, conversationId);
  const { reason } = outcome;
  const refused = reason && modelRefusals.has(reason) && namedIn(reason, sampling);
  if (refused) throw badParameter(refused, `Change it or leave it out. ${reason}`, "unsupported_parameter");
  const waiting = waits.blocking.length > 0;
  const finishReason = waiting ? "stop" : finishReasonOf(outcome, sampling, url);
  if (live?.isBroken) throw interrupted();
  const files = outcome.files.map((file) => ({ ...file, url: fileLink(actor, file.id) }));
  const footer = paragraphs(linkList(files), ...waits.blocking, waiting ? `Respond in Retinue: ${url}` : "");
  if (live && footer) onText(live.append(footer));
  return {
    content: paragraphs(outcome.text, footer),
    finishReason,
    usage: usageOf(outcome.usage),
    retinue: { conversation_id: conversationId, url, status: waiting ? "waiting" : outcome.status, files },
  };
}

export type Completion = Awaited<ReturnType<typeof complete>>;
