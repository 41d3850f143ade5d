import type { Feature } from "../feature.ts";

export const versions: Feature = { routes: {} };
