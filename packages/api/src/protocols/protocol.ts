import type { Services } from "@retinue/workspace";

/** Serves one protocol's paths. It checks the key itself, since each words its errors in its own way. */
export type Protocol = (
  request: Request,
  context: { services: Services; stopping: AbortSignal },
) => Promise<Response>;
