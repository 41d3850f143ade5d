import { addAbortSignal } from "node:stream";
import { text } from "node:stream/consumers";
import password from "@inquirer/password";
import { RetinueError } from "@retinue/contracts";
import { type ConnectionOptions, connectTo, givenKey, givenUrl, localUrl } from "./connection.ts";
import { tell } from "./output.ts";
import { forgetLogin, LOGIN_FILE, readLogin, storeLogin } from "./stored-login.ts";

async function askForKey(url: string, stop: AbortSignal): Promise<string> {
  if (!process.stdin.isTTY) return text(addAbortSignal(stop, process.stdin));
  tell(`Make a key at ${url}/settings/keys.`);
  return password({ message: "API key:" }, { output: process.stderr, signal: stop });
}

export async function login(options: ConnectionOptions, stop: AbortSignal): Promise<void> {
  // Logging in is also how a damaged login is mended.
  const url = givenUrl(options) ?? (await readLogin().catch(() => null))?.url ?? localUrl();
  const key = (options.key ?? (await askForKey(url, stop))).trim() || givenKey({});
  if (!key)
    throw new RetinueError("invalid_input", "No key was given. Type it, or send it to standard input.");
  const { user, workspace } = await connectTo(url, key, stop).api.workspace.me();
  await storeLogin({ url, key });
  tell(
    `Logged in to ${workspace.name} at ${url} as ${user.email ?? user.name}. The key is in ${LOGIN_FILE}.`,
  );
  if ((givenKey({}) ?? key) !== key) tell("RETINUE_API_KEY is set, and is used instead until you unset it.");
}

export async function logout(): Promise<void> {
  await forgetLogin();
  tell("Logged out. The key itself works until you revoke it in Settings.");
}
