import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RetinueError } from "@retinue/contracts";
import type { Settings } from "@retinue/infra";
import { say } from "../progress.ts";

import { installMissing, offerToInstall } from "./install.ts";
import { BUBBLEWRAP, POSTGRES, PYTHON } from "./programs.ts";

/** Once per data folder, and only where sandboxes can run the system's programs. */
async function offerPython(settings: Settings, stop: AbortSignal): Promise<void> {
  const offeredFile = join(settings.dataDir, "python-offered");
  if (settings.sandbox === "just-bash" || !BUBBLEWRAP.isInstalled()) return;
  if (existsSync(offeredFile) || PYTHON.isInstalled()) return;
  await offerToInstall(PYTHON, "To let agents make charts, spreadsheets and documents", stop);
  writeFileSync(offeredFile, "");
}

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
  await offerPython(settings, stop);
}
