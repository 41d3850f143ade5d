import type { Feature } from "../feature.ts";
import { builder } from "./builder.ts";
import { chains } from "./chains.ts";
import { checks } from "./checks.ts";
import { gallery } from "./gallery.ts";
import { preview } from "./preview.ts";
import { routing } from "./routing.ts";
import { templates } from "./templates.ts";
import { versions } from "./versions.ts";

export const FEATURES: Feature[] = [versions, preview, templates, gallery, builder, checks, routing, chains];
