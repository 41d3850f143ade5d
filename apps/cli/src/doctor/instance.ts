import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { instanceCipher, loadSettings, type Settings } from "@retinue/infra/config";
import { tryFileLock } from "../locks/file-lock.ts";
import { adoptVariables } from "../start/shared-variables.ts";
import { type Finding, failed, ok, typed, warning } from "./finding.ts";

export type Instance = {
  settings: Settings;
  /** Whether a `start` runs on the data folder. */
  isRunning: boolean;
  /** Nothing is written into a folder that holds no instance. */
  hasData: boolean;
};

export const encryptionKeyFile = ({ dataDir }: Settings) => join(dataDir, "secrets/encryption");

/** Null where the product would generate a key. */
export function existingCipher(settings: Settings) {
  const hasKey = settings.secrets.encryption !== undefined || existsSync(encryptionKeyFile(settings));
  return hasKey ? instanceCipher(settings) : null;
}

/** Asks the lock of its variables: a `start` that began just now would refuse to run if its own were held. */
function startRuns(dataDir: string): boolean {
  const path = join(dataDir, "locks/variables.lock");
  if (!existsSync(path)) return false;
  const unheld = tryFileLock(path, "shared");
  unheld?.release();
  return !unheld;
}

function adopt(settings: Settings): Finding {
  const where = `${settings.dataDir} (${readFileSync(join(settings.dataDir, "locks/start.lock"), "utf8")})`;
  const refused = failed(
    `Retinue runs on ${where} with a key that this command does not have, so only this command's own variables are checked.`,
    `Give this command the same RETINUE_ENCRYPTION_KEY, or restore ${encryptionKeyFile(settings)}.`,
  );
  try {
    if (!existingCipher(settings)) return refused;
    adoptVariables(settings);
  } catch {
    return refused;
  }
  return ok(`Retinue runs on ${where}. Its variables stand in for those that this command was not given.`);
}

/** Like `readJoinedSettings`, but it makes no folder and no key. */
export function findInstance(given: Settings): { instance: Instance; findings: Finding[] } {
  const { dataDir } = given;
  const hasData = ["secrets", "blobs", "postgres"].some((name) => existsSync(join(dataDir, name)));
  const findings: Finding[] = [];
  let isRunning = false;
  try {
    const owner = statSync(dataDir, { throwIfNoEntry: false })?.uid;
    if (hasData && owner !== process.getuid?.()) {
      const text = `The data folder belongs to another user (${owner}), whose rights may differ from yours.`;
      findings.push(warning(text, "Run this as the user that runs Retinue."));
    }
    isRunning = startRuns(dataDir);
    if (isRunning) findings.unshift(adopt(given));
    else if (given.bucket && given.databaseUrl)
      findings.unshift(
        ok("This instance's data is on its servers, so this command's own variables are checked."),
      );
    else if (hasData)
      findings.unshift(ok(`No \`start\` runs on ${dataDir}, so this command's own variables are checked.`));
    else {
      const mend = `Run ${typed("start")} to make an instance, or set RETINUE_DATA_DIR to the folder of yours.`;
      findings.push(failed(`${dataDir} holds no data of Retinue's.`, mend));
    }
  } catch (error) {
    const mend = "Run this as the user that runs Retinue, or correct RETINUE_DATA_DIR.";
    findings.push(failed(`The data folder ${dataDir} cannot be used.`, mend, error));
  }
  return { instance: { settings: isRunning ? loadSettings() : given, isRunning, hasData }, findings };
}
