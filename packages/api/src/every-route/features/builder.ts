import type { Feature } from "../feature.ts";

export const builder: Feature = { routes: {} };
