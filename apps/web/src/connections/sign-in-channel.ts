import { Connection } from "@retinue/contracts";
import { z } from "zod";

/** The sign-in's tab tells the one that opened it through this. It has no `opener`, which another site could steer. */
export const CHANNEL_NAME = "retinue.connections";

/** In the session storage of a tab that left for a sign-in itself, because it could not open another. */
export const RETURN_KEY = "retinue.connections.return";

export const SignInOutcome = z.object({
  state: z.string(),
  result: z.union([z.object({ connection: Connection }), z.object({ error: z.string() })]),
});
export type SignInOutcome = z.infer<typeof SignInOutcome>;
