import type { Protocol } from "../protocol.ts";

export const serveOpenAi: Protocol = async () => new Response(null, { status: 404 });
