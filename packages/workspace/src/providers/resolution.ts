import {
  INSTANCE_PROVIDER_ID,
  ModelInfo,
  type ModelRef,
  PROVIDER_PRESETS,
  type ProviderAccess,
  ProviderKind,
  type ResolvedModel,
  RetinueError,
} from "@retinue/contracts";
import { z } from "zod";
import type { Scope } from "../access/actor.ts";

export const StoredModels = z.array(ModelInfo);

/** A provider's row, or the same facts about the one that the environment describes. */
export type KnownProvider = Omit<ProviderAccess, "apiKey"> & {
  models: ModelInfo[];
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
    hasKey: row.encryptedKey !== null,
    readKey: () => (row.encryptedKey === null ? null : services.cipher.decrypt(row.encryptedKey)),
  };
}

async function instanceProvider({ services, workspaceId }: Scope): Promise<KnownProvider | null> {
  const instance = services.config.instanceModel;
  if (!instance) return null;
  const workspace = await services.db.prisma.workspace.findUnique({
    where: { id: workspaceId },
    select: { instanceModels: true },
  });
  const models = StoredModels.parse(workspace?.instanceModels ?? []);
  if (instance.model && !models.some((model) => model.name === instance.model)) {
    models.unshift(ModelInfo.parse({ name: instance.model }));
  }
  const { origin, host } = new URL(instance.baseUrl);
  const preset = Object.entries(PROVIDER_PRESETS).find(([, { baseUrl }]) => baseUrl.startsWith(`${origin}/`));
  return {
    id: INSTANCE_PROVIDER_ID,
    kind: preset ? ProviderKind.parse(preset[0]) : "custom",
    name: preset ? preset[1].label : host,
    baseUrl: instance.baseUrl,
    allowPrivateAddress: true,
    models,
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

export async function checkProviderExists(scope: Scope, field: string, ref: ModelRef): Promise<void> {
  if (await findProvider(scope, ref.providerId)) return;
  throw new RetinueError(
    "invalid_input",
    `${field}: This workspace has no provider with the id "${ref.providerId}". Choose one of its providers.`,
  );
}

/** Null: the provider is gone. A model that the provider does not list runs without a price. */
export async function resolveModel(scope: Scope, ref: ModelRef): Promise<ResolvedModel | null> {
  const provider = await findProvider(scope, ref.providerId);
  if (!provider) return null;
  const { id, kind, name, baseUrl, allowPrivateAddress, models } = provider;
  return {
    ...(models.find((model) => model.name === ref.name) ?? ModelInfo.parse({ name: ref.name })),
    provider: { id, kind, name, baseUrl, allowPrivateAddress, apiKey: provider.readKey() },
  };
}
