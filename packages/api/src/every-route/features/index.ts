import type { Feature } from "../feature.ts";
import { activity } from "./activity.ts";
import { builder } from "./builder.ts";
import { chains } from "./chains.ts";
import { checks } from "./checks.ts";
import { gallery } from "./gallery.ts";
import { preview } from "./preview.ts";
import { requests } from "./requests.ts";
import { reruns } from "./reruns.ts";
import { retries } from "./retries.ts";
import { routing } from "./routing.ts";
import { steps } from "./steps.ts";
import { teams } from "./teams.ts";
import { templates } from "./templates.ts";
import { trace } from "./trace.ts";
import { triggers } from "./triggers.ts";
import { versions } from "./versions.ts";
import { webhooks } from "./webhooks.ts";

export const FEATURES: Feature[] = [
  versions,
  preview,
  templates,
  gallery,
  builder,
  checks,
  routing,
  chains,
  trace,
  steps,
  requests,
  activity,
  reruns,
  retries,
  teams,
  triggers,
  webhooks,
];
