import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BlobStore, openBlobs } from "@retinue/infra";
import type { Findings } from "./finding.ts";

export type Scratch = { folder: string; blobs: BlobStore };

/** Storage of its own for a check of something else, which a fault in the instance's must not fail. */
export async function* withScratch(check: (scratch: Scratch) => Findings): Findings {
  const folder = await mkdtemp(join(tmpdir(), "retinue-doctor-"));
  try {
    yield* check({ folder, blobs: await openBlobs({ dataDir: folder, bucket: null }) });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
