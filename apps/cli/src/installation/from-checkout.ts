import { join } from "node:path";
import { addCheckoutCommands } from "../build/commands.ts";
import { generateClient } from "../build/generate-client.ts";
import { ensureWebBuild } from "../build/web-build.ts";
import { ensureBundle } from "../bundle/bundle.ts";
import { ENTRIES } from "../bundle/entries.ts";
import { CHECKOUT } from "../checkout.ts";
import type { Installation } from "./installation.ts";

export const installation: Installation = {
  command: "npx pnpm retinue",
  defaultDataDir: join(CHECKOUT, ".retinue"),
  prepareDatabaseClient: generateClient,
  prepareEntries: ensureBundle,
  launching: (entry) => [join(CHECKOUT, "apps/cli/src/launch.js"), ENTRIES[entry]],
  webServer: ensureWebBuild,
  addOwnCommands: addCheckoutCommands,
};
