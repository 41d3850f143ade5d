import {
  INSTANCE_PROVIDER_ID,
  type ModelInfo,
  type ModelRef,
  PROVIDER_PRESETS,
  type ProviderAccess,
  ProviderKind,
  type ResolvedModel,
  RetinueError,
} from "@retinue/contracts";
import type { Scope } from "../access/actor.ts";
import { instanceModels, StoredModels } from "./instance-models.ts";

/** A provider's row, or the same facts about the one that the environment describes. */
export type KnownProvider = Omit<ProviderAccess, "apiKey"> & {
  models: ModelInfo[];
  withheldModels: string[];
  hasKey: boolean;
  /** Lazy, so that a key which can no longer be decrypted can still be listed and replaced. */
  readKey(): string | null;
};

type ProviderRow = Pick<ProviderAccess, "id" | "name" | "baseUrl" | "allowPrivateAddress"> & {
  kind: string;
  encryptedKey: string | null;
  models: unknown;
};

export function fromRow({ services }: Scope, row: ProviderRow): KnownProvider {
  return {
    id: row.id,
    kind: ProviderKind.parse(row.kind),
    name: row.name,
    baseUrl: row.baseUrl,
    allowPrivateAddress: row.allowPrivateAddress || services.config.allowPrivateAddresses,
    models: StoredModels.parse(row.models),
    withheldModels: [],
    hasKey: row.encryptedKey !== null,
    readKey: () => (row.encryptedKey === null ? null : services.cipher.decrypt(row.encryptedKey)),
  };
}

async function instanceProvider(scope: Scope): Promise<KnownProvider | null> {
  const instance = scope.services.config.instanceModel;
  if (!instance) return null;
  const { offered, withheld } = await instanceModels(scope);
  const { origin, host } = new URL(instance.baseUrl);
  const preset = Object.entries(PROVIDER_PRESETS).find(([, { baseUrl }]) => baseUrl.startsWith(`${origin}/`));
  return {
    id: INSTANCE_PROVIDER_ID,
    kind: preset ? ProviderKind.parse(preset[0]) : "custom",
    name: preset ? preset[1].label : host,
    baseUrl: instance.baseUrl,
    allowPrivateAddress: true,
    models: offered.filter(({ name }) => !withheld.includes(name)),
    withheldModels: offered.map(({ name }) => name).filter((name) => withheld.includes(name)),
    hasKey: instance.apiKey !== null,
    readKey: () => instance.apiKey,
  };
}

export async function findProvider(scope: Scope, id: string): Promise<KnownProvider | null> {
  if (id === INSTANCE_PROVIDER_ID) return instanceProvider(scope);
  const row = await scope.services.db.prisma.provider.findFirst({
    where: { workspaceId: scope.workspaceId, id },
  });
  return row && fromRow(scope, row);
}

/** A provider's list of models is the workspace's allow-list. Null: the model is on it. */
export async function modelRefusal(scope: Scope, ref: ModelRef): Promise<string | null> {
  const provider = await findProvider(scope, ref.providerId);
  if (!provider) {
    return `This workspace has no provider with the id "${ref.providerId}". Choose one of its providers.`;
  }
  return provider.models.some(({ name }) => name === ref.name)
    ? null
    : `"${ref.name}" is not among the allowed models of its provider. Choose one that is, or ask an admin to allow it.`;
}

export async function checkModelAllowed(scope: Scope, field: string, ref: ModelRef): Promise<void> {
  const refusal = await modelRefusal(scope, ref);
  if (refusal) throw new RetinueError("invalid_input", `${field}: ${refusal}`);
}

/** Null: the provider is gone, or no longer allows the model. */
export async function resolveModel(scope: Scope, ref: ModelRef): Promise<ResolvedModel | null> {
  const provider = await findProvider(scope, ref.providerId);
  const model = provider?.models.find(({ name }) => name === ref.name);
  if (!provider || !model) return null;
  const { id, kind, name, baseUrl, allowPrivateAddress } = provider;
  return { ...model, provider: { id, kind, name, baseUrl, allowPrivateAddress, apiKey: provider.readKey() } };
}
