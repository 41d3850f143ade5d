import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";

/** In the npm package, this is its `dist/package`, which has the same shape. */
export const CHECKOUT = resolve(import.meta.dirname, "../../..");

/** Everything that the command builds, shared by all instances that run from this checkout. */
export const DIST = join(CHECKOUT, "dist");

export const NO_TELEMETRY = {
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
};

/** Relative to the checkout. */
export const schemaFiles = () =>
  readdirSync(join(CHECKOUT, "prisma/schema")).map((name) => `prisma/schema/${name}`);
