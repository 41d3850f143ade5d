import type { Feature } from "../feature.ts";

export const requests: Feature = { routes: {} };
