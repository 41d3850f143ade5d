import type { Feature } from "../feature.ts";

export const templates: Feature = { routes: {} };
