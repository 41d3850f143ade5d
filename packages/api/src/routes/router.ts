import { RetinueError } from "@retinue/contracts";
import { refuseCrossSite } from "../http/credentials.ts";
import { admin, audit, usage } from "./admin.ts";
import { agents } from "./agents.ts";
import { openRoute, personRoute, route } from "./builders.ts";
import { approvals, conversations, questions, runs } from "./conversations.ts";
import { operator } from "./operator.ts";
import { groups, invitation, invitations, keys, members, profile } from "./people.ts";
import { accessRequests, sharing } from "./sharing.ts";
import { account, security } from "./sign-in.ts";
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
  conversations,
  runs,
  approvals,
  questions,
  members,
  groups,
  invitations,
  keys,
  admin,
  usage,
  audit,
});
