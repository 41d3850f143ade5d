import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf, RetinueError } from "@retinue/contracts";
import { loadSettings, type Settings } from "@retinue/infra/config";
import { installation } from "#installation";
import { adoptVariables } from "./start/shared-variables.ts";

/** pnpm runs scripts in the checkout, and says in INIT_CWD where the person was. */
function fullDataDir(given: string | undefined): string {
  if (!given) return installation.defaultDataDir;
  return given.startsWith("~") ? given : resolve(process.env.INIT_CWD ?? ".", given);
}

/** Reads the variables. Children, wherever they run, inherit the data folder's full path. */
export function peekSettings(): Settings {
  process.env.RETINUE_DATA_DIR = fullDataDir(process.env.RETINUE_DATA_DIR?.trim());
  return loadSettings();
}

/** Also makes the data folder. */
export function readSettings(): Settings {
  const settings = peekSettings();
  try {
    const isNew = mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
    // It holds secrets, and may lie in a repository.
    if (isNew) writeFileSync(join(settings.dataDir, ".gitignore"), "*\n");
    mkdirSync(join(settings.dataDir, "locks"), { recursive: true });
    accessSync(join(settings.dataDir, "locks"), constants.W_OK);
  } catch (error) {
    throw new RetinueError(
      "unavailable",
      `The data folder cannot be written to (${messageOf(error)}): set RETINUE_DATA_DIR to one that can.`,
    );
  }
  return settings;
}

/** For a command that joins an instance, rather than starting one. */
export function readJoinedSettings(): Settings {
  adoptVariables(readSettings());
  return loadSettings();
}
