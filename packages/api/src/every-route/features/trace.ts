import type { Feature } from "../feature.ts";

export const trace: Feature = { routes: {} };
