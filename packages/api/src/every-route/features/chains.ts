import type { Feature } from "../feature.ts";

export const chains: Feature = { routes: {} };
