import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, RetinueError } from "@retinue/contracts";
import envPaths from "env-paths";
import { z } from "zod";

/** The key is stored with its address, which is the only one that it is ever sent to. */
const Login = z.object({ url: z.string(), key: z.string() });
type Login = z.infer<typeof Login>;

export const LOGIN_FILE = join(envPaths("retinue", { suffix: "" }).config, "login.json");

export async function readLogin(): Promise<Login | null> {
  try {
    return Login.parse(JSON.parse(await readFile(LOGIN_FILE, "utf8")));
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return null;
    // The parser's own message would quote the file, and so the key.
    throw new RetinueError("unauthenticated", `${LOGIN_FILE} cannot be read. Run \`retinue login\` again.`);
  }
}

export async function storeLogin(login: Login): Promise<void> {
  // A new file, since writing into an old one would keep whatever permissions that has.
  const fresh = `${LOGIN_FILE}.${randomUUID()}`;
  try {
    await mkdir(dirname(LOGIN_FILE), { recursive: true, mode: 0o700 });
    await writeFile(fresh, `${JSON.stringify(login)}\n`, { mode: 0o600, flag: "wx" });
    await rename(fresh, LOGIN_FILE);
  } catch (error) {
    throw new RetinueError(
      "unavailable",
      `The login cannot be stored (${messageOf(error)}). Set RETINUE_URL and RETINUE_API_KEY instead.`,
    );
  }
}

export function forgetLogin(): Promise<void> {
  return rm(LOGIN_FILE, { force: true });
}
