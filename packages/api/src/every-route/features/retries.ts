import type { Feature } from "../feature.ts";

export const retries: Feature = { routes: {} };
