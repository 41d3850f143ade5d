import { rm } from "node:fs/promises";
import { RetinueError } from "@retinue/contracts";
import { execa } from "execa";
import which from "which";
import { step } from "../progress.ts";

const TIMEOUT_MS = 300_000;

export const hasMicromamba = () => which.sync("micromamba", { nothrow: true }) !== null;

/** Replaces the folder `prefix`, whose bin/ then holds the programs. A failure leaves no half of it. */
export async function fetchFromCondaForge(
  name: string,
  packages: string[],
  prefix: string,
  stop: AbortSignal,
): Promise<void> {
  const remove = () => rm(prefix, { recursive: true, force: true });
  await remove();
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels"];
  await step(`Fetching ${name} from conda-forge`, async () => {
    const { failed, all, shortMessage } = await execa(
      "micromamba",
      [...args, "--channel", "conda-forge", ...packages],
      { cancelSignal: stop, timeout: TIMEOUT_MS, reject: false, all: true },
    );
    if (!failed) return;
    await remove();
    stop.throwIfAborted();
    throw new RetinueError("unavailable", `micromamba could not fetch ${name}:\n${all || shortMessage}`);
  });
}
