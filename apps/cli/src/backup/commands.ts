import { type Command, Option } from "commander";
import type { BackupOptions } from "./backup.ts";
import type { RestoreOptions } from "./restore.ts";

export function addBackupCommands(program: Command, stop: AbortSignal): void {
  program
    .command("backup")
    .description("write the instance's database, files and keys to one file, whether or not it is running")
    .argument("<file>", "the tar file to write")
    .option("--overwrite", "replace the file if it exists")
    .action(async (file: string, options: BackupOptions) => {
      const { backup } = await import("./backup.ts");
      await backup(file, options, stop);
    });

  program
    .command("restore")
    .description("fill a stopped, empty instance from a backup")
    .argument("<file>", "a file made by `retinue backup`")
    .option("--replace", "delete what the instance holds")
    .addOption(new Option("--check", "only check that the backup is whole").conflicts("replace"))
    .addOption(
      new Option("--print-keys", "only print the backup's keys, as variables").conflicts([
        "replace",
        "check",
      ]),
    )
    .action(async (file: string, options: RestoreOptions) => {
      const { restore } = await import("./restore.ts");
      await restore(file, options, stop);
    });
}
