import type { Feature } from "../feature.ts";

export const reruns: Feature = { routes: {} };
