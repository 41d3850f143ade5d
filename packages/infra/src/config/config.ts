import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, RetinueError } from "@retinue/contracts";
import { type Cipher, createCipher } from "../cipher.ts";
import { newId } from "../id.ts";
import { type Environment, loadSettings, type Settings } from "./settings.ts";

export type Config = Omit<Settings, "databaseUrl" | "secrets"> & {
  databaseUrl: string;
  secrets: { auth: string; encryption: string; signUpToken: string };
};

/** A link appears whole or not at all and never replaces a file, so processes that race agree on one secret. */
function generateSecret(path: string): void {
  const draft = `${path}.${newId()}`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
    linkSync(draft, path);
  } catch (error) {
    if (existsSync(path)) return;
    throw new RetinueError(
      "unavailable",
      `The data folder cannot be written to (${messageOf(error)}): set RETINUE_DATA_DIR to one that can.`,
    );
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

function storedSecret(dataDir: string, name: string): string {
  const path = join(dataDir, "secrets", name);
  if (!existsSync(path)) generateSecret(path);
  const secret = readFileSync(path, "utf8").trim();
  if (secret === "") throw new RetinueError("unavailable", `${path} is empty: restore it from a backup.`);
  return secret;
}

function encryptionSecret({ secrets, dataDir }: Settings): string {
  return secrets.encryption ?? storedSecret(dataDir, "encryption");
}

/** For use before there is a database. */
export function instanceCipher(settings: Settings): Cipher {
  return createCipher(encryptionSecret(settings));
}

/** The private cluster writes this file as it starts. */
export function privateDatabaseUrl(dataDir: string): string {
  const path = join(dataDir, "postgres.url");
  if (existsSync(path)) return readFileSync(path, "utf8").trim();
  throw new RetinueError(
    "unavailable",
    `There is no database in ${dataDir}: run \`retinue start\` first, or set RETINUE_DATA_DIR or DATABASE_URL.`,
  );
}

/** The variables, completed from the data folder. Secrets that are in neither are generated. */
export function loadConfig(env: Environment = process.env): Config {
  const settings = loadSettings(env);
  const { dataDir, secrets } = settings;
  return {
    ...settings,
    databaseUrl: settings.databaseUrl ?? privateDatabaseUrl(dataDir),
    secrets: {
      auth: secrets.auth ?? storedSecret(dataDir, "auth"),
      encryption: encryptionSecret(settings),
      signUpToken: secrets.signUpToken ?? storedSecret(dataDir, "sign-up-token"),
    },
  };
}
