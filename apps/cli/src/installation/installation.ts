import type { Command } from "commander";
import type { Entry } from "../bundle/entries.ts";

/**
 * All that differs between a checkout, which builds what it runs, and the npm package, which holds it built.
 * `#installation` is the one or the other: see `imports` in this package's manifest.
 */
export type Installation = {
  /** What the person types before a subcommand. */
  command: string;
  defaultDataDir: string;
  /** Must come before any import of `@retinue/db`, which is why commands import their work late. */
  prepareDatabaseClient(stop: AbortSignal): Promise<void>;
  /** Makes the worker and the keeper start quickly. */
  prepareEntries(stop: AbortSignal): Promise<void>;
  /** The arguments with which Node runs one of them. */
  launching(entry: Entry): string[];
  /** The entry file of the web app's server. */
  webServer(options: { reuseBuild?: boolean }, stop: AbortSignal): Promise<string>;
  addOwnCommands(program: Command, stop: AbortSignal): void;
};
