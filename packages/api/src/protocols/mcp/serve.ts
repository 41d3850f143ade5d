import type { Protocol } from "../protocol.ts";

export const serveMcp: Protocol = async () => new Response(null, { status: 404 });
