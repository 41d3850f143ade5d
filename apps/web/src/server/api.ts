import { createApi } from "@retinue/api";
import { userIdFromSession } from "./auth.ts";
import { sharedServices } from "./services.ts";

let handle: ReturnType<typeof createApi> | undefined;

export async function handleApi(request: Request): Promise<Response> {
  const services = await sharedServices();
  handle ??= createApi(services, { userIdFromSession });
  return handle(request);
}
