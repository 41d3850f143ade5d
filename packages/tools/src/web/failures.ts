import type { ToolResult } from "@retinue/agent";
import { RetinueError, storable } from "@retinue/contracts";

/** A failure with a known cause becomes a result that the model, or an admin, can read. */
export function readable(error: unknown): ToolResult {
  if (error instanceof RetinueError) return { ok: false, text: storable(error.message) };
  throw error;
}
