import { existsSync } from "node:fs";
import { join } from "node:path";
import { RetinueError } from "@retinue/contracts";
import { execa } from "execa";
import { CHECKOUT } from "../checkout.ts";
import { fetchFromCondaForge, hasMicromamba } from "./conda-forge.ts";

/** 4.18 takes no write for 15 s after each start, which every test would wait out. */
const VERSION = "4.09";
/** Where `startObjectStore` in @retinue/testing looks before it tries the PATH. */
const PREFIX = join(CHECKOUT, "node_modules/.cache/seaweedfs");

async function isPinnedVersion(program: string): Promise<boolean> {
  const { failed, stdout } = await execa(program, ["version"], { reject: false });
  return !failed && stdout.split(/\s+/).includes(VERSION);
}

export async function provideSeaweedFs(stop: AbortSignal): Promise<void> {
  const fetched = join(PREFIX, "bin/weed");
  if (await isPinnedVersion(existsSync(fetched) ? fetched : "weed")) return;
  if (hasMicromamba()) return fetchFromCondaForge("SeaweedFS", [`seaweedfs=${VERSION}`], PREFIX, stop);
  throw new RetinueError(
    "unavailable",
    `The tests need SeaweedFS ${VERSION}, which micromamba fetches from conda-forge. Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html), or put that version's \`weed\` on the PATH, and run this again.`,
  );
}
