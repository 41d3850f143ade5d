import { createInterface } from "node:readline/promises";
import { RetinueError } from "@retinue/contracts";
import { execa } from "execa";
import which from "which";
import { say, step } from "../progress.ts";
import type { SystemProgram } from "./programs.ts";

type Plan = {
  /** What a person would type. */
  command: string;
  script: string;
  needsRoot: boolean;
};

const APT = "apt-get -q -o DPkg::Lock::Timeout=120";

const has = (command: string) => which.sync(command, { nothrow: true }) !== null;
const isRoot = () => process.getuid?.() === 0;
const atTerminal = () => process.stdin.isTTY && process.stderr.isTTY && !process.env.CI;
const namesOf = (programs: SystemProgram[]) => new Intl.ListFormat("en").format(programs.map((p) => p.name));

function planFor(programs: SystemProgram[]): Plan | null {
  if (has("apt-get")) {
    const packages = programs.map((program) => program.apt).join(" ");
    const cleanUp = programs.flatMap((program) => program.afterApt ?? []).join("; ") || ":";
    const sudo = isRoot() ? "" : "sudo ";
    return {
      command: `${sudo}apt-get update && ${sudo}apt-get install -y ${packages}`,
      needsRoot: true,
      script: [
        "export DEBIAN_FRONTEND=noninteractive",
        `trap '{ ${cleanUp}; } >/dev/null 2>&1' EXIT; trap 'exit 1' INT TERM`,
        ...programs.flatMap((program) => program.beforeApt ?? []),
        // One broken third-party source fails the update, and need not fail the install.
        `${APT} update`,
        `${APT} install -y --no-install-recommends ${packages}`,
      ].join("\n"),
    };
  }
  const formulas = programs.flatMap((program) => program.brew ?? []);
  if (!has("brew") || formulas.length < programs.length) return null;
  const command = `brew install ${formulas.join(" ")}`;
  return { command, script: command, needsRoot: false };
}

async function agrees(question: string, stop: AbortSignal): Promise<boolean> {
  // Not in terminal mode, so that Ctrl-C stays a signal.
  const prompt = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const endOfInput = new Promise<string>((resolve) => prompt.on("close", () => resolve("no")));
  try {
    const answer = await Promise.race([prompt.question(`${question} [Y/n] `, { signal: stop }), endOfInput]);
    return /^(y|yes|)$/i.test(answer.trim());
  } finally {
    prompt.close();
  }
}

/** Only at a terminal may sudo ask for a password. */
async function maySudo(): Promise<boolean> {
  const { failed } = atTerminal()
    ? await execa("sudo", ["true"], { stdio: "inherit", reject: false })
    : await execa("sudo", ["-n", "true"], { reject: false });
  return !failed;
}

/** For a program that nothing depends on: it is installed only on a yes at a terminal, and a failure stops nothing. */
export async function offerToInstall(
  program: SystemProgram,
  benefit: string,
  stop: AbortSignal,
): Promise<void> {
  const plan = planFor([program]);
  if (!plan) return say(`${benefit}, install ${program.name}.`);
  const later = `${benefit}, run \`${plan.command}\` and start again.`;
  if (!atTerminal()) return say(later);
  say(`${benefit}, Retinue can install a few more packages. It asks only once.`);
  await installMissing([program], stop).catch((error: unknown) => {
    if (!(error instanceof RetinueError)) throw error;
    say(later);
  });
}

/** Installs whichever programs are missing. If it cannot, the error says how the person can. */
export async function installMissing(wanted: SystemProgram[], stop: AbortSignal): Promise<void> {
  const missing = wanted.filter((program) => !program.isInstalled());
  if (missing.length === 0) return;
  const names = namesOf(missing);
  const needs = (advice: string) => new RetinueError("unavailable", `Retinue needs ${names}: ${advice}`);

  const plan = planFor(missing);
  if (!plan) throw needs("use your system's package manager to install what is missing.");
  const sudo = plan.needsRoot && !isRoot();
  const agreed = !atTerminal() || (await agrees(`Install ${names} (${plan.command})?`, stop));
  if (!agreed || (sudo && !(await maySudo()))) throw needs(`run \`${plan.command}\`.`);

  const options = { reject: false, all: true, stdin: "ignore" } as const;
  // Not cut short by a stop: a package manager that is interrupted leaves the system half set up.
  const result = await step(`Installing ${names}`, () =>
    sudo
      ? execa("sudo", ["-n", "sh", "-c", plan.script], options)
      : execa("sh", ["-c", plan.script], options),
  );
  stop.throwIfAborted();
  const stillMissing = missing.filter((program) => !program.isInstalled());
  if (stillMissing.length === 0) return;
  if (result.failed) {
    const lastLine = result.all.trim().split("\n").at(-1);
    throw needs(`installing failed (${lastLine}), so run \`${plan.command}\` and see what it says.`);
  }
  throw new RetinueError(
    "unavailable",
    `This system's packages did not provide ${namesOf(stillMissing)}: install it from its maker's site.`,
  );
}
