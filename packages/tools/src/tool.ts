import type { Intent, ToolResult } from "@retinue/agent";
import type { Sandbox } from "@retinue/sandbox";
import type { z } from "zod";

export type ToolContext = { sandbox: Sandbox; signal: AbortSignal };

export type Tool<Arguments = unknown> = {
  name: string;
  description: string;
  parameters: z.ZodType<Arguments>;
  /** It changes nothing, so the `researcher` helper keeps it. */
  readOnly: boolean;
  /** It may run again after a crash. For any other tool the model hears that the outcome is unknown. */
  repeatable: boolean;
  /** The name by which `tool_scope` keeps it. Built-in tools have none, and always stay. */
  integration?: string;
  /** Tools sit below the engine, so one that needs the engine returns an intent for it to carry out. */
  run(args: Arguments, context: ToolContext): Promise<ToolResult | Intent>;
};
