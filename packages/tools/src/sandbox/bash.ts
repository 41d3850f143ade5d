import { CHAT_FILES_DIR, SANDBOX_HOME, storable } from "@retinue/contracts";
import {
  type ExecResult,
  megabytes,
  SANDBOX_LIMITS,
  type Sandboxes,
  type StopReason,
} from "@retinue/sandbox";
import { z } from "zod";
import type { Tool } from "../tool.ts";

const { commandSeconds, outputBytes, growthBytes, growthEntries, folderDepth } = SANDBOX_LIMITS;

const STOPPED: Record<StopReason, string> = {
  aborted: "The command was stopped before it finished.",
  timeout: `The command was stopped at its limit of ${commandSeconds} seconds.`,
  output: `The command was stopped for printing over ${megabytes(outputBytes)}. Send the output to a file, or print less.`,
  disk: `The command was stopped for writing over ${megabytes(growthBytes)}, over ${growthEntries.toLocaleString("en")} files, or folders over ${folderDepth} deep.`,
};

export function bashTool({
  kind,
  programs,
  pythonPackages,
}: Pick<Sandboxes, "kind" | "programs" | "pythonPackages">): Tool<{ command: string }> {
  const available = ["awk", "sed", "grep", ...programs].join(", ");
  return {
    name: "bash",
    description: [
      kind === "bubblewrap"
        ? `Run a bash command in your own Linux sandbox. It has coreutils, ${available}.`
        : `Run a command in your own simulated bash shell. It has the common file and text commands, ${available}; it has no other programs and no symbolic links. Python can import only its standard library, not your own files.`,
      ...(programs.includes("python3") ? [] : ["There is no Python."]),
      ...(pythonPackages.length > 0 ? [`Python has ${pythonPackages.join(", ")}.`] : []),
      "There is no network, so nothing can be installed.",
      `Each command starts afresh in ${SANDBOX_HOME}, and only files there last: /tmp, variables and background processes end with the command.`,
      `Uploads that the chat shares with you are under ${CHAT_FILES_DIR}, read-only.`,
      `A command may take ${commandSeconds} seconds. Commands in one reply run side by side, so join steps that depend on each other with &&.`,
    ].join(" "),
    parameters: z.object({ command: z.string().min(1).describe("The command. It may have several lines.") }),
    readOnly: false,
    // It has no effect outside the sandbox, which is rebuilt from its manifest after a crash.
    repeatable: true,
    async run({ command }, { sandbox, signal }) {
      const result = await sandbox.exec(command, { signal });
      return { ok: result.exitCode === 0, text: describe(result), details: { exitCode: result.exitCode } };
    },
  };
}

/** Errors come before the output, since a long result is cut at its end. */
function describe({ exitCode, stdout, stderr, stopped }: ExecResult): string {
  const parts = [`Exit code: ${exitCode}`];
  if (stopped) parts.push(STOPPED[stopped]);
  if (stderr) parts.push(`stderr:\n${stderr.replace(/\n$/, "")}`);
  if (stdout) parts.push(`stdout:\n${stdout.replace(/\n$/, "")}`);
  if (!stdout && !stderr) parts.push("(no output)");
  return storable(parts.join("\n"));
}
