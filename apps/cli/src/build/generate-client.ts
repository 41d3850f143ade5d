import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, DIST, schemaFiles } from "../checkout.ts";
import { waitForFileLock } from "../locks/file-lock.ts";
import { packageScript } from "../processes/child.ts";
import { runToEnd } from "../processes/run-to-end.ts";
import { step } from "../progress.ts";

const INPUTS = [...schemaFiles(), "packages/db/node_modules/prisma/package.json"];
const STAMP = join(CHECKOUT, "packages/db/src/generated/.inputs-hash");

export async function generateClient(stop: AbortSignal): Promise<void> {
  const hash = createHash("sha256");
  for (const input of INPUTS) hash.update(readFileSync(join(CHECKOUT, input)));
  const wanted = hash.digest("hex");
  const isCurrent = () => existsSync(STAMP) && readFileSync(STAMP, "utf8") === wanted;
  if (isCurrent()) return;

  const lock = await waitForFileLock(join(DIST, "generate.lock"), "exclusive", stop);
  try {
    if (isCurrent()) return;
    const label = "Generating the database client";
    await step(label, () => runToEnd(label, packageScript("packages/db", "generate"), stop));
    writeFileSync(STAMP, wanted);
  } finally {
    lock.release();
  }
}
