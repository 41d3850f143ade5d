import type { SandboxKind } from "@retinue/contracts";
import type { ExecResult } from "../types.ts";
import type { Bounds } from "./supervise.ts";

/** `home`, `chat` and `skills` are folders on the host. */
export type Job = { command: string; home: string; chat: string; skills: string | null };

/** A way to run a command that confines it to its folders. */
export type Shell = {
  kind: SandboxKind;
  programs: string[];
  pythonPackages: string[];
  /** The uid that must own the folders, where that is not the worker's own. */
  owner: number | null;
  holdsLinks: boolean;
  /** Resolves when every process of the command has ended. */
  run(job: Job, bounds: Bounds): Promise<ExecResult>;
};
