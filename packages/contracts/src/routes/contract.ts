import { admin, audit, usage } from "./admin.ts";
import { agents } from "./agents.ts";
import { approvals, conversations, questions, runs } from "./conversations.ts";
import { operator } from "./operator.ts";
import { groups, invitation, invitations, keys, members, profile } from "./people.ts";
import { providers } from "./providers.ts";
import { accessRequests, sharing } from "./sharing.ts";
import { account, security } from "./sign-in.ts";
import { workspace } from "./workspace.ts";

/** These need no credentials. */
export const openContract = { account, invitation };

/** These act for a person, who may be in no workspace. */
export const personContract = { profile, security, operator };

/** These act for a member of one workspace. */
export const memberContract = {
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
};

/** The JSON routes under /api/v1. Uploads, downloads, exports and the event stream are streamed, so they are not here. */
export const contract = { ...openContract, ...personContract, ...memberContract };
