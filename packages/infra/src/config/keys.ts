import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "./settings.ts";

/** Each secret's variable, and its file in the data folder for when that is not set. */
export const KEYS = [
  { name: "encryption", variable: "RETINUE_ENCRYPTION_KEY", file: "encryption" },
  { name: "auth", variable: "RETINUE_AUTH_SECRET", file: "auth" },
  { name: "signUpToken", variable: "RETINUE_SIGN_UP_TOKEN", file: "sign-up-token" },
] as const;

/** By variable. */
export type Keys = Partial<Record<(typeof KEYS)[number]["variable"], string>>;

function readKey(path: string): string | undefined {
  return (existsSync(path) && readFileSync(path, "utf8").trim()) || undefined;
}

/** The keys in force. Unlike `loadConfig`, it makes up none. */
export function readKeys({ secrets, dataDir }: Settings): Keys {
  const keys: Keys = {};
  for (const { name, variable, file } of KEYS)
    keys[variable] = secrets[name] ?? readKey(join(dataDir, "secrets", file));
  return keys;
}

/**
 * Writes the keys that no variable gives beside their places, so that `adopt` needs no room on the disk.
 * A key that it replaces is kept, since other data may depend on it.
 */
export function draftKeys({ secrets, dataDir }: Settings, keys: Keys) {
  const folder = join(dataDir, "secrets");
  const changes = KEYS.flatMap(({ name, variable, file }) => {
    const [path, key] = [join(folder, file), keys[variable]];
    return key && !secrets[name] && readKey(path) !== key ? [{ path, key, draft: `${path}.draft` }] : [];
  });
  return {
    write(): void {
      for (const { draft, key } of changes) {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(draft, key, { mode: 0o600, flush: true });
      }
    },
    adopt(): void {
      for (const { draft, path } of changes) {
        if (existsSync(path)) renameSync(path, `${path}.until-${Date.now()}`);
        renameSync(draft, path);
      }
    },
    discard(): void {
      for (const { draft } of changes) rmSync(draft, { force: true });
    },
  };
}
