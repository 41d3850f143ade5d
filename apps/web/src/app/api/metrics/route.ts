import { serveMetrics } from "@retinue/api";
import { sharedServices } from "../../../server/services.ts";

export async function GET(request: Request): Promise<Response> {
  return serveMetrics(await sharedServices(), request);
}
