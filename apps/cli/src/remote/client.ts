import type { Command } from "commander";

export function withConnection(command: Command): Command {
  return command
    .option("--url <address>", "the instance (default: RETINUE_URL, or your login's)")
    .option("--key <key>", "an API key (default: RETINUE_API_KEY, or your login's)");
}
