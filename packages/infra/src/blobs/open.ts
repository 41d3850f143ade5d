import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { openFolderBlobs } from "./folder.ts";
import type { KeyUse } from "./s3/keys.ts";
import type { BlobStore } from "./store.ts";

type Place = Pick<Settings, "dataDir" | "bucket">;

/** Where the files are, for the operator to read. */
export function blobsPlace({ dataDir, bucket }: Place): string {
  if (!bucket) return join(dataDir, "blobs");
  return `s3://${bucket.name}/${bucket.prefix}${bucket.endpoint ? ` at ${bucket.endpoint}` : ""}`;
}

/** The instance's own store. The AWS SDK is loaded only for a bucket. With `atOnce`, no outage is waited out. */
export async function openBlobs({ dataDir, bucket }: Place, { atOnce = false } = {}): Promise<BlobStore> {
  if (!bucket) return openFolderBlobs(join(dataDir, "blobs"));
  const { openBucketBlobs } = await import("./s3/store.ts");
  const { AT_ONCE, AT_WORK } = await import("./s3/bucket.ts");
  return openBucketBlobs(bucket, join(dataDir, "drafts"), atOnce ? AT_ONCE : AT_WORK);
}

/** Rejects if the processes that share this bucket have other keys. Those that share a folder find theirs in it. */
export async function shareKeys(
  { bucket, secrets }: Pick<Settings, "bucket" | "secrets">,
  use: KeyUse,
): Promise<void> {
  if (!bucket) return;
  const { agreeOnKeys } = await import("./s3/keys.ts");
  await agreeOnKeys(bucket, secrets, use);
}
