import { EVERYONE } from "@retinue/contracts";
import { embed } from "@retinue/models";
import {
  type Actor,
  actorForKey,
  addDocument,
  createCollection,
  createWorkspace,
  type Services,
  searchCollections,
  storeUpload,
} from "@retinue/workspace";

export async function newOwner(services: Services): Promise<Actor> {
  const { apiKey } = await createWorkspace(services, {
    name: "Test",
    ownerEmail: "owner@example.com",
    tierId: "pro",
  });
  const actor = await actorForKey(services, apiKey);
  if (!actor) throw new Error("The new workspace's key was refused.");
  return actor;
}

/** For tests and benchmarks. */
export async function newCollection(actor: Actor, name = "Policies", description = "") {
  const { id } = await createCollection(actor, { name, description, audience: EVERYONE });
  const upload = async (fileName: string, content: string | Uint8Array) =>
    (await storeUpload(actor, fileName, Buffer.from(content))).id;
  return {
    id,
    upload,
    add: async (fileName: string, content: string | Uint8Array) =>
      (await addDocument(actor, id, await upload(fileName, content))).id,
    search: (query: string) => searchCollections({ ...actor, collectionIds: [id] }, query, { embed }),
  };
}
