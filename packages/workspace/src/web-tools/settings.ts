import {
  type ImageChoice,
  RetinueError,
  SEARCH_SERVICES,
  type SearchChoice,
  WebToolName,
  type WebToolPatch,
  type WebToolSettings,
} from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import {
  type ImageAccess,
  imageProvider,
  readyWebTools,
  type SearchAccess,
  storedImages,
  storedSearch,
  toImageAccess,
} from "./access.ts";

const invalid = (message: string) => new RetinueError("invalid_input", message);

/** People paste the address of a search, which ends in the path and the query that Retinue adds. */
function addressOf({ service, address = SEARCH_SERVICES[service].address }: SearchChoice): string {
  if (!address) throw invalid(`address: Enter the address of your ${SEARCH_SERVICES[service].label} server.`);
  const url = new URL(address);
  if (url.username || url.password)
    throw invalid("address: Take the user name and password out of the address.");
  return url.origin + url.pathname.replace(/((\/res\/v1\/web)?\/search)?\/*$/, "");
}

/** A stored key only ever goes to the address that it was given for. */
async function chosenSearch(actor: Actor, choice: SearchChoice): Promise<SearchAccess> {
  const { service } = choice;
  const { label, needsKey } = SEARCH_SERVICES[service];
  const address = addressOf(choice);
  const stored = await storedSearch(actor);
  const same = stored?.service === service && stored.address === address ? stored : null;
  const allowPrivateAddress = actor.operator || (same?.allowPrivateAddress ?? false);
  if (!needsKey) return { service, address, apiKey: null, allowPrivateAddress };
  const apiKey = choice.apiKey || (same?.encryptedKey && actor.services.cipher.decrypt(same.encryptedKey));
  if (apiKey) return { service, address, apiKey, allowPrivateAddress };
  throw invalid(
    stored?.service === service
      ? "apiKey: Enter the key again for the new address."
      : `apiKey: Enter your ${label} API key.`,
  );
}

async function chosenProvider(actor: Actor, choice: ImageChoice) {
  const provider = await imageProvider(actor, choice);
  if (typeof provider === "string") throw invalid(provider);
  return provider;
}

export async function searchToTest(actor: Actor, choice: SearchChoice): Promise<SearchAccess> {
  demand(actor, { to: "manage providers" });
  const access = await chosenSearch(actor, choice);
  return {
    ...access,
    allowPrivateAddress: access.allowPrivateAddress || actor.services.config.allowPrivateAddresses,
  };
}

export async function imagesToTest(actor: Actor, choice: ImageChoice): Promise<ImageAccess> {
  demand(actor, { to: "manage providers" });
  return toImageAccess(await chosenProvider(actor, choice), choice);
}

export function listReadyWebTools(actor: Actor): Promise<WebToolName[]> {
  demand(actor, { to: "see the providers" });
  return readyWebTools(actor, WebToolName.options);
}

export async function webToolSettings(actor: Actor): Promise<WebToolSettings> {
  demand(actor, { to: "manage providers" });
  const [search, images] = await Promise.all([storedSearch(actor), storedImages(actor)]);
  return {
    search: search && {
      service: search.service,
      address: search.address,
      hasKey: search.encryptedKey !== null,
    },
    images,
  };
}

/** Address and key are written together, so that no race pairs one edit's key with another's address. */
function writeSearch(tx: Transaction, { services, workspaceId }: Actor, search: SearchAccess | null) {
  const where = { workspaceId };
  if (!search) return tx.searchSetting.deleteMany({ where });
  const { apiKey, ...rest } = search;
  const update = { ...rest, encryptedKey: apiKey && services.cipher.encrypt(apiKey) };
  return tx.searchSetting.upsert({ where, update, create: { workspaceId, ...update } });
}

function writeImages(tx: Transaction, { workspaceId }: Actor, images: ImageChoice | null) {
  const where = { workspaceId };
  if (!images) return tx.imageSetting.deleteMany({ where });
  return tx.imageSetting.upsert({ where, update: images, create: { workspaceId, ...images } });
}

export async function updateWebTools(actor: Actor, patch: WebToolPatch): Promise<WebToolSettings> {
  demand(actor, { to: "manage providers" });
  const { images } = patch;
  const search = patch.search && (await chosenSearch(actor, patch.search));
  if (images) await chosenProvider(actor, images);
  await actor.services.db.prisma.$transaction(async (tx) => {
    if (search !== undefined) {
      await writeSearch(tx, actor, search);
      const details = {
        service: search && SEARCH_SERVICES[search.service].label,
        ...(search && {
          host: new URL(search.address).host,
          keyChanged: Boolean(search.apiKey && patch.search?.apiKey),
        }),
      };
      await recordAudit(actor, "web_tools.changed", { id: null, name: "Web search" }, details, tx);
    }
    if (images !== undefined) {
      await writeImages(tx, actor, images);
      const details = { model: images?.model ?? null, ...(images && { priceUsd: images.priceUsd }) };
      await recordAudit(actor, "web_tools.changed", { id: null, name: "Image generation" }, details, tx);
    }
  });
  return webToolSettings(actor);
}
