import type { ModelFaultCode } from "@retinue/contracts";
import type { Refusal } from "../faults/refusal.ts";
import type { WireRequest } from "../request/build.ts";
import type { Profile } from "./profile.ts";

export type Adaptation = {
  rule: string;
  change: Partial<Profile>;
  /** False where the fault lay in this request, such as a broken image, and not in the server. */
  lasting: boolean;
};

type Rule = {
  name: string;
  /** Matches the refusal. */
  names: RegExp;
  /** Falsy where the request held nothing that the refusal could be about. */
  change(refusal: string, sent: WireRequest): Partial<Profile> | false;
  /** Left out: always. */
  lasting?(refusal: string): boolean;
};

const WANTED = /missing|must be passed|is required/i;

const hasImages = ({ messages }: WireRequest) => messages.some(({ content }) => Array.isArray(content));

const IMAGES: Rule = {
  name: "images",
  names: /image|\bvision|multi-?modal|content.{0,30}must be a string|(entity|payload) too large/i,
  change: (_, sent) => hasImages(sent) && { maxImageBytes: 0 },
  lasting: (refusal) =>
    /(not|n't) support|only supported|not a multi-?modal|unknown variant|must be a string|no endpoints|not enabled/i.test(
      refusal,
    ),
};

const RULES: Rule[] = [
  {
    name: "output limit's size",
    names:
      /max_(completion_)?tokens.{0,80}(too large|at most|less than|valid range|maximum allowed|exceed)/is,
    change: (_, sent) => ("max_tokens" in sent || "max_completion_tokens" in sent) && { outputLimit: null },
  },
  {
    name: "output limit's name",
    names: /max_(completion_)?tokens/,
    change: (_, sent) =>
      "max_tokens" in sent
        ? { outputLimit: "max_completion_tokens" }
        : "max_completion_tokens" in sent && { outputLimit: "max_tokens" },
  },
  {
    name: "temperature",
    names: /temperature/i,
    change: (_, sent) => "temperature" in sent && { temperature: false },
  },
  {
    name: "stream options",
    names: /stream_options|include_usage/,
    change: (_, sent) => "stream_options" in sent && { streamOptions: false },
  },
  {
    name: "tools without reasoning",
    names: /reasoning_effort to \W*none/i,
    change: (_, sent) => sent.reasoning_effort !== "none" && { reasoningEffort: "none" },
  },
  {
    name: "reasoning effort",
    names:
      /reasoning[_. ]?effort|support thinking|think(ing)?[_ ](value|level|budget)|reasoning is mandatory/i,
    change: (_, sent) => "reasoning_effort" in sent && { reasoningEffort: "omit" },
  },
  {
    name: "reasoning content",
    names: /reasoning_content/,
    change: (refusal, sent) =>
      WANTED.test(refusal)
        ? { reasoningContent: "always" }
        : sent.messages.some((message) => "reasoning_content" in message) && { reasoningContent: "never" },
  },
  {
    name: "missing signature",
    names: /missing.{0,20}thought.?signature|thought.?signature.{0,20}(missing|required)/i,
    change: () => ({ signatures: true }),
  },
  {
    name: "stale signature",
    names: /(invalid|corrupt).{0,30}signature|signature.{0,30}(invalid|not valid)/i,
    change: () => ({ opaque: false }),
    lasting: () => false,
  },
  {
    name: "opaque fields",
    names:
      /extra_content|reasoning_details|extra_forbidden|extra inputs|additional properties|(unknown|unrecognized|unexpected) (field|name|key|property|parameter)|property .{1,80} is unsupported/i,
    change: (_, sent) =>
      sent.messages.some(({ role }) => role === "assistant") && {
        opaque: false,
        signatures: false,
        reasoningContent: "never",
      },
  },
  { name: "call ids", names: /call.?id.{0,120}\b9\b/is, change: () => ({ shortCallIds: true }) },
  {
    name: "order of roles",
    names: /role \W*user\W* after role \W*tool|roles must alternate|successive user/i,
    change: () => ({ alternatingRoles: true }),
  },
  IMAGES,
];

/** The change that a refusal asks for, if any. No rule applies twice, so adapting always ends. */
export function adaptationFor(
  { status, text: refusal }: Refusal,
  code: ModelFaultCode,
  sent: WireRequest,
  made: Adaptation[],
): Adaptation | null {
  // Images are also refused with a 404 (OpenRouter), a 500 (llama.cpp) and a proxy's 413.
  const rules = code === "bad_request" ? RULES : [404, 413, 500].includes(status ?? 0) ? [IMAGES] : [];
  for (const { name, names, change, lasting } of rules) {
    if (made.some(({ rule }) => rule === name) || !names.test(refusal)) continue;
    const changed = change(refusal, sent);
    if (changed) return { rule: name, change: changed, lasting: lasting?.(refusal) ?? true };
  }
  return null;
}
