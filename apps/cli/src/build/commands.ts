import { type Command, Option } from "commander";
import { ensureBundle } from "../bundle/bundle.ts";
import { installForTests } from "../install/for-tests.ts";
import { WORKERS } from "../start/options.ts";
import type { StartOptions } from "../start/start.ts";
import { generateClient } from "./generate-client.ts";
import { ensureWebBuild } from "./web-build.ts";

type BuildOptions = { reuseBuild?: boolean };

const REUSE_BUILD = new Option("--reuse-build", "use the latest build even if the source has changed");

async function build(options: BuildOptions, stop: AbortSignal): Promise<void> {
  await generateClient(stop);
  await ensureBundle(stop);
  await ensureWebBuild(options, stop);
}

/** The commands and options that need the source. */
export function addCheckoutCommands(program: Command, stop: AbortSignal): void {
  program
    .command("dev")
    .description("start from source, and reload web and workers when it changes")
    .addOption(WORKERS)
    .action(async (options: StartOptions) => {
      const { start } = await import("../start/start.ts");
      await start({ ...options, fromSource: true }, stop);
    });

  program
    .command("build")
    .description("build the web app if it has changed")
    .action((options: BuildOptions) => build(options, stop));

  program.command("generate", { hidden: true }).action(() => generateClient(stop));

  program.command("prepare-tests", { hidden: true }).action(async () => {
    await installForTests(stop);
    await build({}, stop);
  });

  for (const command of program.commands) {
    if (["start", "web", "build"].includes(command.name())) command.addOption(REUSE_BUILD);
  }
}
