import { fchmodSync, ftruncateSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { RetinueError } from "@retinue/contracts";
import { instanceCipher, type Settings } from "@retinue/infra/config";
import { z } from "zod";
import { tryFileLock, waitForFileLock } from "../locks/file-lock.ts";

/** Each group is taken whole or not at all, so that a key never goes to an address it was not given with. */
const GROUPS = [
  ["HOST", "PORT", "RETINUE_PUBLIC_URL"],
  ["DATABASE_URL"],
  ["REDIS_URL"],
  ["OPENAI_BASE_URL", "OPENAI_API_KEY"],
  ["RETINUE_MODEL"],
  ["SMTP_URL", "RETINUE_MAIL_FROM"],
  ["RETINUE_ALLOW_PRIVATE_ADDRESSES"],
  ["RETINUE_SANDBOX"],
  ["RETINUE_METRICS_TOKEN"],
  ["RETINUE_AUTH_SECRET"],
  ["RETINUE_SIGN_UP_TOKEN"],
];

/** A shell may have AWS variables for other programs. They name no bucket, and give way to the instance's. */
const isOfBucket = (name: string) => /^(RETINUE_S3|AWS)_/.test(name);

function adoptBucket(offered: Record<string, string>): void {
  if (!offered.RETINUE_S3_BUCKET || process.env.RETINUE_S3_BUCKET?.trim()) return;
  for (const name of Object.keys(process.env).filter(isOfBucket)) delete process.env[name];
  for (const name of Object.keys(offered).filter(isOfBucket)) process.env[name] = offered[name];
}

/** OpenTelemetry's variables are one more group, of whichever names are set. */
function groupsAmong(names: string[]): string[][] {
  return [...GROUPS, names.filter((name) => name.startsWith("OTEL_"))];
}

const Variables = z.record(z.string(), z.string());

const pathIn = ({ dataDir }: Settings) => join(dataDir, "locks/variables.lock");

/** For as long as this process lives, other commands on its data folder are part of the same instance. */
export async function offerVariables(settings: Settings): Promise<void> {
  const names = groupsAmong(Object.keys(process.env)).flat();
  if (settings.bucket) names.push(...Object.keys(process.env).filter(isOfBucket));
  const variables = Object.fromEntries(names.map((name) => [name, process.env[name]]));
  const sealed = instanceCipher(settings).encrypt(JSON.stringify(variables));
  const { fd } = await waitForFileLock(pathIn(settings), "exclusive");
  fchmodSync(fd, 0o600);
  ftruncateSync(fd);
  writeSync(fd, sealed);
}

/** Fills in what this command was not given from the `start` that runs on its data folder, if one does. */
export function adoptVariables(settings: Settings): void {
  const unheld = tryFileLock(pathIn(settings), "shared");
  unheld?.release();
  if (unheld) return;

  let offered: Record<string, string>;
  try {
    offered = Variables.parse(
      JSON.parse(instanceCipher(settings).decrypt(readFileSync(pathIn(settings), "utf8"))),
    );
  } catch (cause) {
    const message = `The Retinue that runs on ${settings.dataDir} has another encryption key: give this command the same RETINUE_ENCRYPTION_KEY.`;
    throw new RetinueError("conflict", message, { cause });
  }
  adoptBucket(offered);
  const groups = groupsAmong(Object.keys({ ...offered, ...process.env }));
  for (const group of groups.filter((names) => names.every((name) => !process.env[name]?.trim()))) {
    for (const name of group) if (offered[name]) process.env[name] = offered[name];
  }
}
