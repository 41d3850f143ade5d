import type { BlobStore } from "@retinue/infra";

/** Nothing else writes during a restore, so no blob is spared for being new. */
const ANY_AGE = new Date("9999-01-01");

/** Blobs are named by their content, so a backup's can join the target's without changing any of those. */
export function restoredBlobs(blobs: BlobStore) {
  const workspaces = new Map<string, { before: Set<string>; restored: Set<string> }>();

  async function hashesOf(workspaceId: string): Promise<Set<string>> {
    const hashes = new Set<string>();
    for await (const { hash } of blobs.list(workspaceId)) hashes.add(hash);
    return hashes;
  }

  function keepOnly(workspaceId: string, hashes: Set<string> | undefined): Promise<void> {
    return hashes?.size ? blobs.prune(workspaceId, hashes, ANY_AGE) : blobs.removeAll(workspaceId);
  }

  return {
    async put(workspaceId: string, content: AsyncIterable<Uint8Array>): Promise<void> {
      const known = workspaces.get(workspaceId) ?? {
        before: await hashesOf(workspaceId),
        restored: new Set(),
      };
      workspaces.set(workspaceId, known);
      known.restored.add((await blobs.put(workspaceId, content)).hash);
    },
    async takeBack(): Promise<void> {
      for (const [workspaceId, { before, restored }] of workspaces) {
        const kept = [...(await hashesOf(workspaceId))].filter(
          (hash) => before.has(hash) || !restored.has(hash),
        );
        await keepOnly(workspaceId, new Set(kept));
      }
    },
    /** Removes what only the replaced workspaces had. */
    async removeReplaced(workspaceIds: string[]): Promise<void> {
      for (const id of workspaceIds) await keepOnly(id, workspaces.get(id)?.restored);
    },
  };
}
