import type { Command } from "commander";
import type { Api, ConnectionOptions } from "./connection.ts";

export type { Api, ConnectionOptions };

export function withConnection(command: Command): Command {
  return command
    .option("--url <address>", "the instance (default: RETINUE_URL, or your login's)")
    .option("--key <key>", "an API key (default: RETINUE_API_KEY, or your login's)");
}

/** The client loads on first use, so that `start` does not wait for it. Calls reject with a RetinueError. */
export async function connect(options: ConnectionOptions, stop?: AbortSignal): Promise<Api> {
  const { openConnection } = await import("./connection.ts");
  return (await openConnection(options, stop)).api;
}
