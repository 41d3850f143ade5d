import { createHash, timingSafeEqual } from "node:crypto";
import { notFound, RetinueError } from "@retinue/contracts";
import { scrapeMetrics } from "@retinue/engine";
import type { Services } from "@retinue/workspace";
import { bearerOf } from "./credentials.ts";
import { errorResponse, publicError } from "./errors.ts";

const digest = (text: string) => createHash("sha256").update(text).digest();

async function scrape(services: Services, request: Request): Promise<Response> {
  const { metricsToken } = services.config;
  if (metricsToken === null) throw notFound("page");
  if (!timingSafeEqual(digest(bearerOf(request) ?? ""), digest(metricsToken))) {
    throw new RetinueError(
      "unauthenticated",
      "Send RETINUE_METRICS_TOKEN as `Authorization: Bearer <token>`.",
    );
  }
  const { contentType, text } = await scrapeMetrics(services);
  return new Response(text, { headers: { "content-type": contentType, "cache-control": "no-store" } });
}

/** Serves /api/metrics. The figures span all workspaces, so no session or API key opens it. */
export function serveMetrics(services: Services, request: Request): Promise<Response> {
  return scrape(services, request).catch((error: unknown) =>
    errorResponse(publicError(error, request, services.log)),
  );
}
