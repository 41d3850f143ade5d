import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RetinueError } from "@retinue/contracts";
import type { Settings } from "@retinue/infra";
import { say } from "../progress.ts";

import { installMissing } from "./install.ts";
import { BUBBLEWRAP, POSTGRES } from "./programs.ts";

/** Postgres is needed unless DATABASE_URL names one. bubblewrap is wanted, and tried for once per data folder. */
export async function installForRunning(settings: Settings, stop: AbortSignal): Promise<void> {
  const triedFile = join(settings.dataDir, "bubblewrap-skipped");
  const wantsBubblewrap =
    process.platform === "linux" && settings.sandbox !== "just-bash" && !existsSync(triedFile);
  const required = settings.databaseUrl ? [] : [POSTGRES];
  try {
    await installMissing(wantsBubblewrap ? [...required, BUBBLEWRAP] : required, stop);
  } catch (error) {
    if (!(error instanceof RetinueError) || required.some((program) => !program.isInstalled())) throw error;
    writeFileSync(triedFile, "");
    say(`${error.message} Until then, agents get a simpler shell.`);
  }
}
