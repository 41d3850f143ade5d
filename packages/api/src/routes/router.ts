import { RetinueError } from "@retinue/contracts";
import { refuseCrossSite } from "../http/credentials.ts";
import { actions } from "./actions.ts";
import { activity } from "./activity.ts";
import { admin, audit, usage } from "./admin.ts";
import { agents } from "./agents.ts";
import { builder } from "./builder-chat.ts";
import { openRoute, personRoute, route } from "./builders.ts";
import { chains } from "./chains.ts";
import { checks } from "./checks.ts";
import { connections } from "./connections.ts";
import { approvals, connectionRequests, conversations, questions, runs } from "./conversations.ts";
import { files } from "./files.ts";
import { gallery } from "./gallery.ts";
import { integrations } from "./integrations.ts";
import { knowledge } from "./knowledge.ts";
import { operator } from "./operator.ts";
import { groups, invitation, invitations, keys, members, profile } from "./people.ts";
import { preview } from "./preview.ts";
import { requests } from "./requests.ts";
import { reruns } from "./reruns.ts";
import { retries } from "./retries.ts";
import { routing } from "./routing.ts";
import { accessRequests, sharing } from "./sharing.ts";
import { account, security } from "./sign-in.ts";
import { skills } from "./skills.ts";
import { steps } from "./steps.ts";
import { teams } from "./teams.ts";
import { templates } from "./templates.ts";
import { trace } from "./trace.ts";
import { triggers } from "./triggers.ts";
import { versions } from "./versions.ts";
import { webTools } from "./web-tools.ts";
import { webhooks } from "./webhooks.ts";
import { providers, workspace } from "./workspace.ts";

export const openRouter = openRoute
  .use(({ context, next }) => {
    refuseCrossSite(context.request, context.services);
    return next();
  })
  .router({ account, invitation });

export const personRouter = personRoute
  .use(({ context, next }) => {
    if (!context.person.service) return next();
    throw new RetinueError("forbidden", "A service key has no account. Use a key that acts as a person.");
  })
  .router({ profile, security, operator });

export const memberRouter = route.router({
  workspace,
  providers,
  agents,
  sharing,
  accessRequests,
  integrations,
  connections,
  actions,
  webTools,
  skills,
  knowledge,
  files,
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
  conversations,
  runs,
  approvals,
  questions,
  connectionRequests,
  members,
  groups,
  invitations,
  keys,
  admin,
  usage,
  audit,
});
