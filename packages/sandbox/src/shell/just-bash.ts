import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { CHAT_FILES_DIR, SANDBOX_HOME, SKILLS_DIR } from "@retinue/contracts";
import { SANDBOX_LIMITS } from "../limits.ts";
import { ENVIRONMENT } from "./environment.ts";
import { runScript } from "./script.ts";
import type { Job, Shell } from "./shell.ts";

export type JustBashInput = Job & {
  homeMount: string;
  chatMount: string;
  skillsMount: string;
  environment: Record<string, string>;
  limits: typeof SANDBOX_LIMITS;
};

/** An interpreter, not a real shell: it starts no program and reaches only the folders that it is given. */
export const justBash: Shell = {
  kind: "just-bash",
  programs: ["python3", "jq", "sqlite3"],
  pythonPackages: [],
  owner: null,
  // It checks a path and then uses it, so with links two commands side by side could lead it out of the folder.
  holdsLinks: false,
  run(job, bounds) {
    const input: JustBashInput = {
      ...job,
      homeMount: SANDBOX_HOME,
      chatMount: CHAT_FILES_DIR,
      skillsMount: SKILLS_DIR,
      environment: ENVIRONMENT,
      limits: SANDBOX_LIMITS,
    };
    const path = join(dirname(fileURLToPath(import.meta.url)), "just-bash-script.mjs");
    const memoryBytes = SANDBOX_LIMITS.processMemoryBytes;
    return runScript({ path, input: JSON.stringify(input), memoryBytes }, bounds);
  },
};
