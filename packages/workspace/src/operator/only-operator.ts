import { RetinueError } from "@retinue/contracts";
import type { Person } from "../access/actor.ts";

/** The operator's right is over the instance, so no role in a workspace gives it. */
export function demandOperator({ operator }: Person): void {
  if (!operator)
    throw new RetinueError("forbidden", "Only the operator of this server may do this. Ask them.");
}
