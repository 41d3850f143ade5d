import { z } from "zod";
import { Id, typedText } from "./text.ts";

const ChainStep = z.strictObject({ agentId: Id, prompt: typedText(20_000) });

/** The steps of one stage run in parallel. */
const ChainStage = z.strictObject({ name: typedText(80), steps: z.array(ChainStep).max(15) });

export const Chain = z.strictObject({ stages: z.array(ChainStage).max(20) });
export type Chain = z.infer<typeof Chain>;
