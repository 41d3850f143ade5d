import { createHash } from "node:crypto";
import type { ImageRef, ModelMessage, ModelOrigin, ModelRequest, ToolCall } from "@retinue/contracts";
import type {
  ChatCompletionAssistantMessageParam,
  ChatCompletionContentPart,
  ChatCompletionMessageParam,
  ChatCompletionUserMessageParam,
} from "openai/resources";
import { isJsonObject } from "../json.ts";
import type { Profile } from "../providers/profile.ts";

export type Target = {
  origin: ModelOrigin;
  profile: Profile;
  /** Data URLs by hash. The model is told about any other image in words. */
  images: ReadonlyMap<string, string>;
};

type AssistantTurn = Extract<ModelMessage, { role: "assistant" }>;
type ToolTurn = Extract<ModelMessage, { role: "tool" }>;
type UserContent = ChatCompletionUserMessageParam["content"];

/** The value that Google documents for calls that the model did not write itself. */
const NO_SIGNATURE = { google: { thought_signature: "skip_thought_signature_validator" } };
const NO_RESULT = "This call was interrupted, and its outcome is unknown.";

/** History as the target accepts it, whichever model wrote it and wherever it was stopped. */
export function wireMessages(
  { system, messages }: ModelRequest,
  target: Target,
): ChatCompletionMessageParam[] {
  const wire: ChatCompletionMessageParam[] = system.trim()
    ? [{ role: "system", content: system.toWellFormed() }]
    : [];
  const usedIds = new Set<string>();

  function addUser(content: UserContent) {
    const last = wire.at(-1);
    if (target.profile.alternatingRoles && last?.role === "user") {
      last.content = joined(last.content, content);
      return;
    }
    if (target.profile.alternatingRoles && last?.role === "tool") {
      wire.push({ role: "assistant", content: "I have the results." });
    }
    wire.push({ role: "user", content });
  }

  for (const [index, message] of messages.entries()) {
    if (message.role === "user") {
      const text = withImageNotes(message, target) || "(empty message)";
      const shown = imageParts(message.images, target);
      addUser(shown.length > 0 ? [{ type: "text", text }, ...shown] : text);
    }
    // Results are written with their calls, so one without a call is left out.
    if (message.role !== "assistant" || (!message.text.trim() && message.calls.length === 0)) continue;

    const own =
      message.origin.providerId === target.origin.providerId && message.origin.model === target.origin.model;
    const calls = message.calls.map((call) => ({
      ...call,
      wireId: wireId(call, own, target.profile, usedIds),
    }));
    wire.push(assistantMessage(message, calls, own, target.profile));

    const results = resultsAfter(messages, index);
    const shown: ChatCompletionContentPart[] = [];
    for (const call of calls) {
      const result = results.get(call.id);
      const content = result ? withImageNotes(result, target) || "(no output)" : NO_RESULT;
      wire.push({ role: "tool", tool_call_id: call.wireId, content });
      shown.push(...imageParts(result?.images, target));
    }
    // Only a user turn may hold images.
    if (shown.length > 0) addUser([{ type: "text", text: "The images from those tool results:" }, ...shown]);
  }
  const lastRole = wire.at(-1)?.role;
  if (lastRole !== "user" && lastRole !== "tool") addUser("Continue.");
  return wire;
}

function resultsAfter(messages: ModelMessage[], index: number): Map<string, ToolTurn> {
  const results = new Map<string, ToolTurn>();
  for (let next = index + 1; next < messages.length; next++) {
    const message = messages[next];
    if (message?.role === "assistant") break;
    if (message?.role === "tool") results.set(message.callId, message);
  }
  return results;
}

/** A server gets its own id back where it can, since signatures may refer to it. */
function wireId(call: ToolCall, own: boolean, profile: Profile, usedIds: Set<string>): string {
  const given = call.opaque?.id;
  const fits = typeof given === "string" && (!profile.shortCallIds || /^[a-zA-Z0-9]{9}$/.test(given));
  let id = own && fits ? given : shortHash(call.id);
  while (usedIds.has(id)) id = shortHash(call.id + id);
  usedIds.add(id);
  return id;
}

function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 9);
}

function assistantMessage(
  turn: AssistantTurn,
  calls: (ToolCall & { wireId: string })[],
  own: boolean,
  profile: Profile,
): ChatCompletionAssistantMessageParam {
  const { reasoning_content: sentReasoning, ...opaque } = turn.opaque ?? {};
  const takesOpaque = own && profile.opaque;
  const takesReasoning =
    profile.reasoningContent === "always" ||
    (profile.reasoningContent === "own" && own && sentReasoning === true && calls.length > 0);
  return {
    ...(takesOpaque && opaque),
    ...(takesReasoning && { reasoning_content: (own && turn.reasoning) || " " }),
    role: "assistant",
    content: turn.text.trim() ? turn.text.toWellFormed() : null,
    ...(calls.length > 0 && {
      tool_calls: calls.map((call, index) => ({
        ...(profile.signatures && index === 0 && { extra_content: NO_SIGNATURE }),
        ...(takesOpaque && call.opaque),
        id: call.wireId,
        type: "function",
        function: {
          name: call.name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed",
          // Servers that parse history, as llama.cpp does, would fail on every later turn.
          arguments: isJsonObject(call.arguments) ? call.arguments : "{}",
        },
      })),
    }),
  };
}

function withImageNotes(
  { text, images = [] }: { text: string; images?: ImageRef[] },
  target: Target,
): string {
  const why =
    target.profile.maxImageBytes === 0
      ? "you cannot see it"
      : "it is too large, too far back or in a format that you cannot see";
  const notes = images
    .filter(({ hash }) => !target.images.has(hash))
    .map(
      ({ name }) => `[There is an image here, ${JSON.stringify(name)}, but ${why}. Say so if it matters.]`,
    );
  return [text, ...notes]
    .filter((part) => part.trim())
    .join("\n\n")
    .toWellFormed();
}

function imageParts(images: ImageRef[] | undefined, target: Target): ChatCompletionContentPart[] {
  return (images ?? []).flatMap(({ hash }) => {
    const url = target.images.get(hash);
    return url ? [{ type: "image_url", image_url: { url } }] : [];
  });
}

function joined(first: UserContent, second: UserContent): UserContent {
  if (typeof first === "string" && typeof second === "string") return `${first}\n\n${second}`;
  return [first, second].flatMap((content): ChatCompletionContentPart[] =>
    typeof content === "string" ? [{ type: "text", text: content }] : content,
  );
}
