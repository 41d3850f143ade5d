import { cut, type JsonObject, LIMITS, typedText } from "@retinue/contracts";
import { z } from "zod";
import { explainIssues } from "../../http/validation.ts";
import { badParameter, Refusal } from "./errors.ts";

const MAX_MESSAGES = 2000;
const MAX_TOTAL_CHARS = 2_000_000;

const Words = typedText(LIMITS.messageChars);
const Part = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("text"), text: Words }),
    z.object({ type: z.literal("refusal"), refusal: Words }),
    z.object({
      type: z.literal("image_url"),
      image_url: z.object({
        url: z.string(),
        detail: z.literal("auto", 'The model chooses the detail. Leave it out, or send "auto"').nullish(),
      }),
    }),
  ],
  'Send a part of the type "text" or "image_url"',
);

const NO_CALLS = "An agent calls its own tools, so it cannot take your calls or their results";
const Message = z.object({
  role: z.enum(["system", "developer", "user", "assistant"], {
    error: ({ input }) => (input === "tool" || input === "function" ? NO_CALLS : undefined),
  }),
  name: typedText(200).nullish(),
  content: z.preprocess(
    (content) => (typeof content === "string" ? [{ type: "text", text: content }] : (content ?? [])),
    z.array(Part, "Send text, or a list of parts"),
  ),
  tool_calls: z.array(z.unknown()).max(0, NO_CALLS).nullish(),
  function_call: z.null(NO_CALLS).optional(),
  audio: z.null().optional(),
});

const Body = z.object({
  model: typedText(200).min(1),
  messages: z.array(z.unknown()).min(1).max(MAX_MESSAGES).pipe(z.array(Message)),
  stream: z.boolean().nullish(),
  stream_options: z
    .strictObject({ include_usage: z.boolean().nullish(), include_obfuscation: z.literal(false).nullish() })
    .nullish(),
});

/** `param` is where it stands in the request. */
export type ImageUrl = { url: string; param: string };
export type Turn = { role: "context" | "user" | "assistant"; text: string; images: ImageUrl[] };

function turnOf({ role, name, content }: z.infer<typeof Message>, index: number): Turn {
  const param = `messages[${index}].content`;
  const words = content
    .flatMap((part) => (part.type === "image_url" ? [] : [part.type === "text" ? part.text : part.refusal]))
    .join("\n");
  const images = content.flatMap((part, place) =>
    part.type === "image_url" ? [{ url: part.image_url.url, param: `${param}[${place}].image_url.url` }] : [],
  );
  if (words.length > LIMITS.messageChars)
    throw badParameter(param, `Use at most ${LIMITS.messageChars.toLocaleString("en")} characters.`);
  if (role !== "user" && images.length > 0) throw badParameter(param, "Only a user's message takes images.");
  const text = name && role === "user" && words.trim() ? `${name}: ${words}` : words;
  return { role: role === "system" || role === "developer" ? "context" : role, text, images };
}

const saysSomething = ({ text, images }: Turn) => text.trim() !== "" || images.length > 0;

export function readFields<Fields>(schema: z.ZodType<Fields>, json: JsonObject): Fields {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const param = cut(z.core.toDotPath(issues[0]?.path ?? []), 100);
  throw new Refusal(400, "invalid_value", explainIssues(issues), param);
}

export function readRequest(json: JsonObject) {
  const { model, messages, stream, stream_options } = readFields(Body, json);
  const turns = messages.map(turnOf);
  const last = turns.findLast(({ role }) => role !== "context");
  if (last?.role !== "user" || !saysSomething(last))
    throw badParameter("messages", "End with a user's message that has text or an image.");
  if (turns.reduce((sum, { text }) => sum + text.length, 0) > MAX_TOTAL_CHARS) {
    const fix = `Send at most ${MAX_TOTAL_CHARS.toLocaleString("en")} characters in all.`;
    throw badParameter("messages", fix, "context_length_exceeded");
  }
  if (turns.flatMap(({ images }) => images).length > LIMITS.filesPerMessage)
    throw badParameter("messages", `Send at most ${LIMITS.filesPerMessage} images in all.`);
  return {
    model,
    earlier: turns.filter((turn) => turn !== last && saysSomething(turn)),
    last,
    stream: stream === true,
    includeUsage: stream_options?.include_usage === true,
  };
}

export type ChatRequest = ReturnType<typeof readRequest>;
