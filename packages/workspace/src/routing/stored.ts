import { RoutingExpectation } from "@retinue/contracts";
import { z } from "zod";

export const CaseFile = z.object({ name: z.string(), size: z.int(), hash: z.string() });
export type CaseFile = z.infer<typeof CaseFile>;

/** A case as its row holds it, and as a check keeps it. */
export const StoredCase = z.object({
  id: z.string(),
  message: z.string(),
  files: z.array(CaseFile),
  expected: RoutingExpectation,
  runToEnd: z.boolean(),
});
export type StoredCase = z.infer<typeof StoredCase>;

/** All that is kept of a try's chat. Other editors read it, so it holds nothing that was said there. */
export const Seen = z.object({
  called: z.array(z.string()),
  /** The expected texts that its answer lacked. */
  lacked: z.array(z.string()),
  /** False if it stopped at the routing decision. */
  answered: z.boolean(),
});
export type Seen = z.infer<typeof Seen>;
