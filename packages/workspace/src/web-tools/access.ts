import {
  type AgentConfig,
  type ImageChoice,
  INSTANCE_PROVIDER_ID,
  type ProviderAccess,
  SearchService,
  type WebToolName,
} from "@retinue/contracts";
import type { Scope } from "../access/actor.ts";
import { findProvider, type KnownProvider } from "../providers/resolution.ts";

/** It holds the decrypted key, so it is never stored, logged or sent to a browser. */
export type SearchAccess = {
  service: SearchService;
  address: string;
  apiKey: string | null;
  allowPrivateAddress: boolean;
};

/** It holds the decrypted key too. */
export type ImageAccess = { provider: ProviderAccess; model: string; priceUsd: number | null };

export async function storedSearch({ services, workspaceId }: Scope) {
  const row = await services.db.prisma.searchSetting.findFirst({ where: { workspaceId } });
  return row && { ...row, service: SearchService.parse(row.service) };
}

export function storedImages({ services, workspaceId }: Scope): Promise<ImageChoice | null> {
  return services.db.prisma.imageSetting.findFirst({
    where: { workspaceId },
    select: { providerId: true, model: true, priceUsd: true },
  });
}

/** The provider of this choice, or why it cannot be used. */
export async function imageProvider(
  scope: Scope,
  { providerId, model }: ImageChoice,
): Promise<KnownProvider | string> {
  const provider = await findProvider(scope, providerId);
  if (!provider)
    return `providerId: This workspace has no provider with the id "${providerId}". Choose one of its providers.`;
  if (provider.kind === "demo")
    return "providerId: The demo makes no images. Connect a provider under Models.";
  // The operator pays for this one, and so decides which of its models are used.
  if (providerId === INSTANCE_PROVIDER_ID && !provider.models.some(({ name }) => name === model)) {
    return `model: The instance's provider does not offer "${model}". Ask the operator to offer it, or connect a provider of your own.`;
  }
  return provider;
}

export function toImageAccess(provider: KnownProvider, { model, priceUsd }: ImageChoice): ImageAccess {
  const { id, kind, name, baseUrl, allowPrivateAddress } = provider;
  return {
    provider: { id, kind, name, baseUrl, allowPrivateAddress, apiKey: provider.readKey() },
    model,
    priceUsd,
  };
}

async function usableImages(scope: Scope) {
  const choice = await storedImages(scope);
  if (!choice) return null;
  const provider = await imageProvider(scope, choice);
  return typeof provider === "string" ? null : { provider, choice };
}

/** Null if it is not set up. */
export async function imageAccess(scope: Scope): Promise<ImageAccess | null> {
  const usable = await usableImages(scope);
  return usable && toImageAccess(usable.provider, usable.choice);
}

/** Null if it is not set up. */
export async function searchAccess(scope: Scope): Promise<SearchAccess | null> {
  const { cipher, config } = scope.services;
  const stored = await storedSearch(scope);
  if (!stored) return null;
  return {
    service: stored.service,
    address: stored.address,
    apiKey: stored.encryptedKey && cipher.decrypt(stored.encryptedKey),
    allowPrivateAddress: stored.allowPrivateAddress || config.allowPrivateAddresses,
  };
}

const IS_READY: Record<WebToolName, (scope: Scope) => Promise<unknown>> = {
  web_search: storedSearch,
  read_web_page: async () => true,
  generate_image: usableImages,
};

/** Those of `names` that are set up. */
export async function readyWebTools(scope: Scope, names: readonly WebToolName[]): Promise<WebToolName[]> {
  const ready = await Promise.all(names.map((name) => IS_READY[name](scope)));
  return names.filter((_, index) => ready[index]);
}

export async function webToolWarnings(scope: Scope, { webTools }: AgentConfig) {
  const ready = await readyWebTools(scope, webTools);
  return [...new Set(webTools)]
    .filter((name) => !ready.includes(name))
    .map((name) => ({
      code: "web_tool_not_set_up",
      message: `${name === "web_search" ? "Web search" : "Image generation"} is not set up, so the agent runs without it. An admin sets it up under Settings, Web tools.`,
    }));
}
