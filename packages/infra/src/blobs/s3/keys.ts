import { createHmac } from "node:crypto";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { RetinueError } from "@retinue/contracts";
import type { BucketSettings } from "../../config/bucket.ts";
import { KEYS } from "../../config/keys.ts";
import type { Settings } from "../../config/settings.ts";
import { AT_ONCE, AT_WORK, type Bucket, connect, deleteObjects, listObjects } from "./bucket.ts";

/** No workspace's name has a dot. It holds an object `<variable>.<fingerprint>` for each of the instance's keys. */
const FOLDER = ".keys/";

/** "check" writes nothing, "join" records the keys of the first process, and "replace" records these. */
export type KeyUse = "check" | "join" | "replace";

export async function recordedKeys(bucket: Bucket): Promise<string[]> {
  const records: string[] = [];
  for await (const { key } of listObjects(bucket, FOLDER)) records.push(key);
  return records;
}

function recordsOf(secrets: Settings["secrets"]) {
  return KEYS.map(({ name, variable }) => {
    const fingerprint = createHmac("sha256", secrets[name] ?? "")
      .update(variable)
      .digest("hex");
    const start = `${FOLDER}${variable}.`;
    return { variable, start, key: start + fingerprint.slice(0, 8) };
  });
}

/** A process with other keys would sign people out at random, and store secrets that no other can read. */
export async function agreeOnKeys(
  settings: BucketSettings,
  secrets: Settings["secrets"],
  use: KeyUse,
): Promise<void> {
  // A server that has just started may list some time before it takes a write.
  const bucket = connect(settings, use === "check" ? AT_ONCE : AT_WORK);
  const own = recordsOf(secrets);

  const differingFrom = (records: string[]) =>
    own.filter(({ start, key }) => records.some((record) => record.startsWith(start) && record !== key));

  function refuseOthers(records: string[]): void {
    const differing = differingFrom(records);
    if (differing.length === 0) return;
    const names = new Intl.ListFormat("en-GB").format(differing.map(({ variable }) => variable));
    throw new RetinueError(
      "conflict",
      `This bucket's other processes have another ${names}: give every process the same. To change a key on purpose, stop them all and delete ${bucket.prefix}${FOLDER} in the bucket. A second instance needs a RETINUE_S3_PREFIX of its own.`,
    );
  }

  try {
    if (use === "replace") await deleteObjects(bucket, await recordedKeys(bucket));
    const records = await recordedKeys(bucket);
    refuseOthers(records);
    const added = own.map(({ key }) => key).filter((key) => !records.includes(key));
    if (use === "check" || added.length === 0) return;
    for (const key of added)
      await bucket.client.send(
        new PutObjectCommand({ Bucket: bucket.name, Key: bucket.prefix + key, Body: "-" }),
      );
    // Of two that start together, at least one sees the other's, and takes back its own where they differ.
    const after = await recordedKeys(bucket);
    await deleteObjects(
      bucket,
      differingFrom(after).map(({ key }) => key),
    );
    refuseOthers(after);
  } finally {
    bucket.client.destroy();
  }
}
