import type { Command } from "commander";
import { withConnection } from "../remote/client.ts";
import type { PullOptions } from "./pull.ts";
import type { PushOptions } from "./push.ts";

export function addTeamCommands(program: Command, stop: AbortSignal): void {
  withConnection(program.command("pull"))
    .description("write the drafts that you may edit, and their skills, to a folder")
    .argument("[folder]", "where agents/ and skills/ go", ".")
    .option("--agent <name>", "only this agent and its subagents")
    .option("--dry-run", "show a diff and write nothing")
    .action(async (folder: string, options: PullOptions) =>
      (await import("./pull.ts")).pull(folder, options, stop),
    );

  withConnection(program.command("push"))
    .description("import agent files as drafts, with their skills")
    .argument("[path]", "a folder, a Markdown file or a zip", ".")
    .option("--dry-run", "show a diff and write nothing")
    .action(async (place: string, options: PushOptions) =>
      (await import("./push.ts")).push(place, options, stop),
    );
}
