import {
  INSTANCE_PROVIDER_ID,
  type ModelInfo,
  type NewProvider,
  notFound,
  PROVIDER_PRESETS,
  type Provider,
  type ProviderAccess,
  type ProviderPatch,
  type ProviderTest,
  RetinueError,
} from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { checkKey, checkModelNames, cleanAddress } from "./checks.ts";
import { defaultModel, offerAsDefault, storeDefaultModel } from "./default-model.ts";
import { findProvider, fromRow, type KnownProvider } from "./resolution.ts";

function toProvider({ id, kind, name, baseUrl, hasKey, models }: KnownProvider): Provider {
  return { id, kind, name, baseUrl, hasKey, models, fromEnvironment: id === INSTANCE_PROVIDER_ID };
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
  const [instance, rows] = await Promise.all([
    findProvider(actor, INSTANCE_PROVIDER_ID),
    actor.services.db.prisma.provider.findMany({
      where: { workspaceId: actor.workspaceId },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    }),
  ]);
  return [...(instance ? [instance] : []), ...rows.map((row) => fromRow(actor, row))].map(toProvider);
}

export async function createProvider(actor: Actor, input: NewProvider): Promise<Provider> {
  demand(actor, { to: "manage providers" });
  checkKey(input.kind, input.apiKey);
  checkModelNames(input.models);
  const baseUrl = cleanAddress(input.baseUrl);
  const row = await actor.services.db.prisma.provider.create({
    data: {
      id: newId(),
      workspaceId: actor.workspaceId,
      kind: input.kind,
      name: input.name ?? defaultName(input.kind, baseUrl),
      baseUrl,
      encryptedKey: encrypted(actor, input.apiKey),
      allowPrivateAddress: actor.operator,
      models: input.models,
    },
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
  const baseUrl = cleanAddress(patch.baseUrl ?? current.baseUrl);
  const moved = baseUrl !== cleanAddress(current.baseUrl);

  if (id === INSTANCE_PROVIDER_ID) {
    if (moved || patch.apiKey || (patch.name ?? current.name) !== current.name) throw fixedByEnvironment();
    if (patch.models) await storeInstanceModels(actor, patch.models);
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
    await actor.services.db.prisma.provider.updateMany({
      where: { workspaceId: actor.workspaceId, id },
      data: {
        name: patch.name,
        models: patch.models,
        ...(moved || patch.apiKey !== undefined ? access : {}),
      },
    });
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

async function storeInstanceModels({ services, workspaceId }: Actor, models: ModelInfo[]): Promise<void> {
  await services.db.prisma.workspace.update({ where: { id: workspaceId }, data: { instanceModels: models } });
}

export async function deleteProvider(actor: Actor, id: string): Promise<void> {
  await managedProvider(actor, id);
  if (id === INSTANCE_PROVIDER_ID) throw fixedByEnvironment();
  if ((await defaultModel(actor))?.providerId === id) await storeDefaultModel(actor, null);
  await actor.services.db.prisma.provider.deleteMany({ where: { workspaceId: actor.workspaceId, id } });
}

/** How "Test connection" reaches an address. A stored key only goes to the address it was given for. */
export async function accessToTest(actor: Actor, input: ProviderTest): Promise<ProviderAccess> {
  demand(actor, { to: "manage providers" });
  const baseUrl = cleanAddress(input.baseUrl);
  const stored = input.providerId ? await managedProvider(actor, input.providerId) : null;
  const same = stored && stored.kind !== "demo" && cleanAddress(stored.baseUrl) === baseUrl ? stored : null;
  const apiKey = input.apiKey || same?.readKey() || null;
  checkKey(input.kind, apiKey);
  return {
    id: same?.id ?? newId(),
    kind: input.kind,
    name: same?.name ?? defaultName(input.kind, baseUrl),
    baseUrl,
    apiKey,
    allowPrivateAddress:
      actor.operator || actor.services.config.allowPrivateAddresses || (same?.allowPrivateAddress ?? false),
  };
}
