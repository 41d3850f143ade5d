import { join } from "node:path";
import { CHECKOUT } from "../checkout.ts";

export const ENTRIES = {
  command: join(CHECKOUT, "apps/cli/src/main.ts"),
  keeper: join(CHECKOUT, "apps/cli/src/postgres/keeper.ts"),
  worker: join(CHECKOUT, "apps/worker/src/main.ts"),
};

/** The arguments with which Node runs one of them. */
export function launching(entry: keyof typeof ENTRIES): string[] {
  return [join(CHECKOUT, "apps/cli/src/launch.js"), ENTRIES[entry]];
}
