import {
  INSTANCE_PROVIDER_ID,
  type NewProvider,
  notFound,
  PROVIDER_PRESETS,
  type Provider,
  type ProviderAccess,
  type ProviderPatch,
  type ProviderTest,
  RetinueError,
} from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { demand, may } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { modelChanges } from "./changes.ts";
import { checkKey, checkModelNames, cleanAddress } from "./checks.ts";
import { defaultModel, offerAsDefault, storeDefaultModel } from "./default-model.ts";
import { prepareInstanceModels } from "./instance-models.ts";
import { findProvider, fromRow, type KnownProvider } from "./resolution.ts";

/** The instance's address is the operator's, and any part of it but the origin may hold a secret. */
function shownAddress({ id, baseUrl }: KnownProvider): string {
  return id === INSTANCE_PROVIDER_ID ? new URL(baseUrl).origin : baseUrl;
}

function toProvider(provider: KnownProvider): Provider {
  const { id, kind, name, hasKey, models, withheldModels } = provider;
  return {
    id,
    kind,
    name,
    baseUrl: shownAddress(provider),
    hasKey,
    models,
    withheldModels,
    fromEnvironment: id === INSTANCE_PROVIDER_ID,
  };
}

async function managedProvider(actor: Actor, id: string): Promise<KnownProvider> {
  demand(actor, { to: "manage providers" });
  const provider = await findProvider(actor, id);
  if (!provider) throw notFound("provider");
  return provider;
}

function encrypted(actor: Actor, apiKey: string | undefined): string | null {
  return apiKey ? actor.services.cipher.encrypt(apiKey) : null;
}

function defaultName(kind: NewProvider["kind"], baseUrl: string): string {
  return kind === "custom" ? new URL(baseUrl).host : PROVIDER_PRESETS[kind].label;
}

function fixedByEnvironment(): RetinueError {
  return new RetinueError(
    "invalid_input",
    "This provider comes from OPENAI_BASE_URL and OPENAI_API_KEY. Only its models can be changed here; the operator changes the rest in the environment.",
  );
}

export async function listProviders(actor: Actor): Promise<Provider[]> {
  demand(actor, { to: "see the providers" });
  const [instance, rows] = await Promise.all([
    findProvider(actor, INSTANCE_PROVIDER_ID),
    actor.services.db.prisma.provider.findMany({
      where: { workspaceId: actor.workspaceId },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    }),
  ]);
  const providers = [...(instance ? [instance] : []), ...rows.map((row) => fromRow(actor, row))].map(
    toProvider,
  );
  if (may(actor, { to: "manage providers" })) return providers;
  // A provider that nobody named goes by its host.
  return providers.map((provider) => ({
    ...provider,
    name:
      provider.kind === "custom" && provider.name === defaultName("custom", provider.baseUrl)
        ? PROVIDER_PRESETS.custom.label
        : provider.name,
    baseUrl: "",
    withheldModels: [],
  }));
}

export async function createProvider(actor: Actor, input: NewProvider): Promise<Provider> {
  demand(actor, { to: "manage providers" });
  checkKey(input.kind, input.apiKey);
  checkModelNames(input.models);
  const baseUrl = cleanAddress(input.baseUrl);
  const data = {
    id: newId(),
    workspaceId: actor.workspaceId,
    kind: input.kind,
    name: input.name ?? defaultName(input.kind, baseUrl),
    baseUrl,
    encryptedKey: encrypted(actor, input.apiKey),
    allowPrivateAddress: actor.operator,
    models: input.models,
  };
  const row = await actor.services.db.prisma.$transaction(async (tx) => {
    const details = { host: new URL(baseUrl).host, ...modelChanges([], input.models) };
    await recordAudit(actor, "provider.created", data, details, tx);
    return tx.provider.create({ data });
  });
  await offerAsDefault(actor, row.id, input.models);
  return toProvider(fromRow(actor, row));
}

/** An empty `apiKey` removes the stored one. */
export async function updateProvider(actor: Actor, id: string, patch: ProviderPatch): Promise<Provider> {
  const current = await managedProvider(actor, id);
  if (current.kind === "demo") {
    throw new RetinueError("invalid_input", "The demo has nothing to set up. Connect a provider instead.");
  }
  if (patch.models) checkModelNames(patch.models);
  const baseUrl = cleanAddress(patch.baseUrl ?? shownAddress(current));
  const moved = baseUrl !== cleanAddress(shownAddress(current));

  const { prisma } = actor.services.db;
  const changes = {
    ...((patch.name ?? current.name) !== current.name && { formerName: current.name }),
    ...(moved && { host: new URL(baseUrl).host }),
    ...(patch.apiKey !== undefined && { keyChanged: true }),
    ...modelChanges(current.models, patch.models ?? current.models),
  };
  async function audited(write: (tx: Transaction) => Promise<unknown>): Promise<void> {
    await prisma.$transaction(async (tx) => {
      await write(tx);
      if (Object.keys(changes).length === 0) return;
      await recordAudit(actor, "provider.changed", { id, name: patch.name ?? current.name }, changes, tx);
    });
  }

  if (id === INSTANCE_PROVIDER_ID) {
    if (moved || patch.apiKey || (patch.name ?? current.name) !== current.name) throw fixedByEnvironment();
    if (patch.models) await audited(await prepareInstanceModels(actor, patch.models));
  } else {
    if (moved && current.hasKey && patch.apiKey === undefined) {
      throw new RetinueError("invalid_input", "apiKey: Enter the key again for the new address.");
    }
    if (patch.apiKey !== undefined) checkKey(current.kind, patch.apiKey);
    // Address and key are written together, so that no race pairs one edit's key with another's address.
    const access = {
      baseUrl,
      encryptedKey: encrypted(actor, patch.apiKey),
      allowPrivateAddress: actor.operator || (!moved && (await operatorChose(actor, id, baseUrl))),
    };
    await audited((tx) =>
      tx.provider.updateMany({
        where: { workspaceId: actor.workspaceId, id },
        data: {
          name: patch.name,
          models: patch.models,
          ...(moved || patch.apiKey !== undefined ? access : {}),
        },
      }),
    );
  }

  const updated = await managedProvider(actor, id);
  if (patch.models) await offerAsDefault(actor, id, updated.models);
  return toProvider(updated);
}

async function operatorChose(
  { services, workspaceId }: Actor,
  id: string,
  baseUrl: string,
): Promise<boolean> {
  const where = { workspaceId, id, baseUrl, allowPrivateAddress: true };
  return (await services.db.prisma.provider.count({ where })) > 0;
}

export async function deleteProvider(actor: Actor, id: string): Promise<void> {
  const provider = await managedProvider(actor, id);
  if (id === INSTANCE_PROVIDER_ID) throw fixedByEnvironment();
  if ((await defaultModel(actor))?.providerId === id) await storeDefaultModel(actor, null);
  await actor.services.db.prisma.$transaction(async (tx) => {
    const { count } = await tx.provider.deleteMany({ where: { workspaceId: actor.workspaceId, id } });
    if (count > 0) await recordAudit(actor, "provider.deleted", provider, {}, tx);
  });
}

/** How "Test connection" reaches an address. A stored key only goes to the address it was given for. */
export async function accessToTest(actor: Actor, input: ProviderTest): Promise<ProviderAccess> {
  demand(actor, { to: "manage providers" });
  const baseUrl = cleanAddress(input.baseUrl);
  const stored = input.providerId ? await managedProvider(actor, input.providerId) : null;
  const same =
    stored && stored.kind !== "demo" && cleanAddress(shownAddress(stored)) === baseUrl ? stored : null;
  const apiKey = input.apiKey || same?.readKey() || null;
  checkKey(input.kind, apiKey);
  return {
    id: same?.id ?? newId(),
    kind: input.kind,
    name: same?.name ?? defaultName(input.kind, baseUrl),
    baseUrl: same?.baseUrl ?? baseUrl,
    apiKey,
    allowPrivateAddress:
      actor.operator || actor.services.config.allowPrivateAddresses || (same?.allowPrivateAddress ?? false),
  };
}
