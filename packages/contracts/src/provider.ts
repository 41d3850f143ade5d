import { z } from "zod";
import { typedText } from "./text.ts";

export const ProviderKind = z.enum([
  "openai",
  "anthropic",
  "gemini",
  "openrouter",
  "groq",
  "mistral",
  "azure",
  "ollama",
  "custom",
  "demo",
]);
export type ProviderKind = z.infer<typeof ProviderKind>;

type Preset = { label: string; baseUrl: string; needsKey: boolean };

/** An empty address is one that the person has to supply. */
export const PROVIDER_PRESETS: Record<Exclude<ProviderKind, "demo">, Preset> = {
  openai: { label: "OpenAI", baseUrl: "https://api.openai.com/v1", needsKey: true },
  anthropic: { label: "Anthropic", baseUrl: "https://api.anthropic.com/v1", needsKey: true },
  gemini: {
    label: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    needsKey: true,
  },
  openrouter: { label: "OpenRouter", baseUrl: "https://openrouter.ai/api/v1", needsKey: true },
  groq: { label: "Groq", baseUrl: "https://api.groq.com/openai/v1", needsKey: true },
  mistral: { label: "Mistral", baseUrl: "https://api.mistral.ai/v1", needsKey: true },
  azure: { label: "Azure OpenAI", baseUrl: "", needsKey: true },
  ollama: { label: "Ollama", baseUrl: "http://localhost:11434/v1", needsKey: false },
  custom: { label: "OpenAI-compatible", baseUrl: "", needsKey: false },
};

/** The provider that OPENAI_BASE_URL, OPENAI_API_KEY and RETINUE_MODEL describe. It has no row. */
export const INSTANCE_PROVIDER_ID = "instance";
export const DEMO_MODEL_NAME = "scripted-demo";

/** US dollars per million tokens. */
export const ModelPrice = z.strictObject({
  input: z.number().min(0),
  /** Null: the same as `input`. */
  cachedInput: z.number().min(0).nullable().default(null),
  output: z.number().min(0),
});
export type ModelPrice = z.infer<typeof ModelPrice>;

export const ModelInfo = z.strictObject({
  name: typedText(200).min(1),
  price: ModelPrice.nullable().default(null),
  /** Whether it takes images. Null: try, and stop sending them if the provider refuses. */
  vision: z.boolean().nullable().default(null),
  /** Null: old turns are summarised only once the provider reports an overflow. */
  contextTokens: z.int().min(1000).nullable().default(null),
});
export type ModelInfo = z.infer<typeof ModelInfo>;

export const Provider = z.object({
  id: z.string(),
  kind: ProviderKind,
  name: z.string(),
  /** Empty for those who do not manage providers. */
  baseUrl: z.string(),
  hasKey: z.boolean(),
  /** Address and key come from the environment; only its models can be edited. */
  fromEnvironment: z.boolean(),
  /** The models that agents may use. */
  models: z.array(ModelInfo),
  /** Of the provider from the environment: what the operator offers and this workspace does not allow. */
  withheldModels: z.array(z.string()),
});
export type Provider = z.infer<typeof Provider>;

/** How to reach a provider. Holds the decrypted key, so it is never stored, logged or sent to a browser. */
export type ProviderAccess = {
  id: string;
  kind: ProviderKind;
  name: string;
  baseUrl: string;
  apiKey: string | null;
  /** True for the operator's own providers. */
  allowPrivateAddress: boolean;
};

export type ResolvedModel = ModelInfo & { provider: ProviderAccess };
