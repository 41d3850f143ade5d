import type { ProviderAccess, ProviderKind, ResolvedModel } from "@retinue/contracts";

/** Where one server's idea of Chat Completions differs from another's. */
export type Profile = {
  /** Null: the limit that was set is more than the model can write anyway. */
  outputLimit: "max_tokens" | "max_completion_tokens" | null;
  temperature: boolean;
  /** `none`: the model takes tools only with its reasoning switched off. */
  reasoningEffort: "as_set" | "omit" | "none";
  streamOptions: boolean;
  /** Whether it takes back the opaque fields that it sent. */
  opaque: boolean;
  /** Which turns carry `reasoning_content`. Under `always`, another model's turns get a placeholder. */
  reasoningContent: "never" | "own" | "always";
  /** The first call of each turn needs a thought signature, or the placeholder for one. */
  signatures: boolean;
  /** Call ids are nine letters or digits. */
  shortCallIds: boolean;
  /** A user turn may follow only an assistant turn. */
  alternatingRoles: boolean;
  /** Zero: it cannot see. */
  maxImageBytes: number;
};

const MB = 1_000_000;

const COMMON: Profile = {
  outputLimit: "max_tokens",
  temperature: true,
  reasoningEffort: "as_set",
  streamOptions: true,
  opaque: true,
  reasoningContent: "own",
  signatures: false,
  shortCallIds: false,
  alternatingRoles: false,
  maxImageBytes: 14 * MB,
};

type Vendor = ProviderKind | "deepseek" | "cerebras" | "xai";

/** Image limits are those of the providers, less the third that base64 adds. */
const DIFFERENCES: Partial<Record<Vendor, Partial<Profile>>> = {
  openai: { outputLimit: "max_completion_tokens" },
  azure: { outputLimit: "max_completion_tokens" },
  anthropic: { maxImageBytes: 3.75 * MB },
  gemini: { signatures: true },
  groq: {
    outputLimit: "max_completion_tokens",
    opaque: false,
    reasoningContent: "never",
    maxImageBytes: 3 * MB,
  },
  mistral: {
    streamOptions: false,
    opaque: false,
    reasoningContent: "never",
    shortCallIds: true,
    alternatingRoles: true,
    maxImageBytes: 7.5 * MB,
  },
  deepseek: { reasoningContent: "always" },
  cerebras: { outputLimit: "max_completion_tokens", opaque: false, reasoningContent: "never" },
  xai: { outputLimit: "max_completion_tokens" },
};

const HOSTS: [RegExp, Vendor][] = [
  [/(^|\.)api\.openai\.com$/, "openai"],
  [/\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$/, "azure"],
  [/^api\.anthropic\.com$/, "anthropic"],
  [/^generativelanguage\.googleapis\.com$/, "gemini"],
  [/(^|\.)openrouter\.ai$/, "openrouter"],
  [/^api\.groq\.com$/, "groq"],
  [/\.mistral\.ai$/, "mistral"],
  [/^api\.deepseek\.com$/, "deepseek"],
  [/^api\.cerebras\.ai$/, "cerebras"],
  [/(^|\.)api\.x\.ai$/, "xai"],
];

/** Behind an unknown address, such as a gateway's, the model's name is the only sign of who answers. */
const MODELS: [RegExp, Vendor][] = [
  [/(^|\/)(gpt-[5-9]|o[1-9]\b)/i, "openai"],
  [/claude/i, "anthropic"],
  [/gemini/i, "gemini"],
  [/(mi[sx]|magis|minis|devs|codes|pix)tral/i, "mistral"],
  [/deepseek/i, "deepseek"],
];

export function vendorOf({ kind, baseUrl }: ProviderAccess): Vendor {
  if (kind !== "custom") return kind;
  const host = URL.parse(baseUrl)?.hostname ?? "";
  return HOSTS.find(([pattern]) => pattern.test(host))?.[1] ?? "custom";
}

export function profileOf(model: ResolvedModel): Profile {
  const vendor = vendorOf(model.provider);
  const guess = vendor === "custom" ? MODELS.find(([pattern]) => pattern.test(model.name))?.[1] : undefined;
  return {
    ...COMMON,
    ...DIFFERENCES[guess ?? vendor],
    // A server that only hosts Mistral's models reports no usage unless it is asked to.
    ...(guess && { streamOptions: true }),
    ...(model.vision === false && { maxImageBytes: 0 }),
  };
}
