import { loadConfig, openServices } from "@retinue/api";

type Services = Awaited<ReturnType<typeof openServices>>;

declare global {
  /** On the global object so that a reload in development opens no second set of connections. */
  var retinueServices: Promise<Services> | undefined;
}

/**
 * Opened by the first request, so the build needs no database. For route handlers only: Next gives
 * pages their own copy of every module, and an error made by one copy is foreign to the other.
 */
export function sharedServices(): Promise<Services> {
  globalThis.retinueServices ??= openServices(loadConfig(), "web").catch((error: unknown) => {
    globalThis.retinueServices = undefined;
    throw error;
  });
  return globalThis.retinueServices;
}
