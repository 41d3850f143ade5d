import { join } from "node:path";
import { CHECKOUT } from "../checkout.ts";

export const ENTRIES = {
  command: join(CHECKOUT, "apps/cli/src/main.ts"),
  keeper: join(CHECKOUT, "apps/cli/src/postgres/keeper.ts"),
  worker: join(CHECKOUT, "apps/worker/src/main.ts"),
};

export type Entry = keyof typeof ENTRIES;
