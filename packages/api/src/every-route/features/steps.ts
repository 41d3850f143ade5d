import type { Feature } from "../feature.ts";

export const steps: Feature = { routes: {} };
