import { join } from "node:path";
import envPaths from "env-paths";
import { CHECKOUT } from "../checkout.ts";
import type { Installation } from "./installation.ts";

export const installation: Installation = {
  command: process.env.npm_command === "exec" ? "npx retinue" : "retinue",
  defaultDataDir: envPaths("retinue", { suffix: "" }).data,
  prepareDatabaseClient: async () => {},
  prepareEntries: async () => {},
  launching: (entry) => [join(CHECKOUT, `bundle/${entry}.mjs`)],
  webServer: async () => join(CHECKOUT, "apps/web/server.js"),
  addOwnCommands() {},
};
