import { oc } from "@orpc/contract";
import { z } from "zod";
import { AgentLabel, AgentRole } from "../agent.ts";
import { Id, typedText } from "../text.ts";
import { ById, PageQuery, pageOf, SearchQuery } from "./paging.ts";

/** The subject id that stands for every person in the workspace. */
export const WHOLE_WORKSPACE = "workspace";

/** Whom a grant or a request is for. */
export const Subject = z.object({
  id: z.string(),
  kind: z.enum(["person", "service", "group", "workspace"]),
  name: z.string(),
  email: z.string().nullable(),
});
export type Subject = z.infer<typeof Subject>;

export const Grant = z.object({ subject: Subject, role: AgentRole });
export type Grant = z.infer<typeof Grant>;

export const Sharing = z.object({
  grants: z.array(Grant),
  /** False for an editor, who may only add users. */
  canChangeAccess: z.boolean(),
});
export type Sharing = z.infer<typeof Sharing>;

export const GrantChange = z.strictObject({
  /** A member's, a service key's or a group's id, or "workspace". */
  subjectId: Id,
  /** Null takes the grant away. */
  role: AgentRole.nullable(),
});
export type GrantChange = z.infer<typeof GrantChange>;

const GrantChanges = z.array(GrantChange).max(200).default([]);

/** A subagent, at any depth, that some of an agent's audience may not use. */
export const Gap = z.object({
  agent: AgentLabel,
  /** The names of the subagents through which it is reached. Empty if the agent lists it itself. */
  through: z.array(z.string()),
  /** The first few of those who lack it, service keys included. */
  people: z.array(z.string()),
  peopleCount: z.int(),
  /** The parts of the audience that they are in, for which access would be granted or requested. */
  subjects: z.array(Subject),
  canGrant: z.boolean(),
  /** All of it has been requested, and waits for an answer. */
  requested: z.boolean(),
  owners: z.array(z.string()),
});
export type Gap = z.infer<typeof Gap>;

export const ShareOutcome = z.object({ granted: z.array(AgentLabel), requested: z.array(AgentLabel) });
export type ShareOutcome = z.infer<typeof ShareOutcome>;

export const MyAccess = z.object({
  canUse: z.boolean(),
  request: z.enum(["pending", "declined"]).nullable(),
});
export type MyAccess = z.infer<typeof MyAccess>;

export const AccessRequestStatus = z.enum(["pending", "granted", "declined"]);
export type AccessRequestStatus = z.infer<typeof AccessRequestStatus>;

export const AccessRequest = z.object({
  id: z.string(),
  agent: AgentLabel,
  /** Who would get to use it: the asker, or those with whom the asker shares one of its parents. */
  subject: Subject,
  requestedBy: z.object({ id: z.string(), name: z.string() }),
  note: z.string(),
  status: AccessRequestStatus,
  createdAt: z.iso.datetime(),
});
export type AccessRequest = z.infer<typeof AccessRequest>;

export const OverseenAgent = AgentLabel.extend({ version: z.int().nullable(), grants: z.array(Grant) });
export type OverseenAgent = z.infer<typeof OverseenAgent>;

export const sharing = {
  get: oc
    .route({ method: "GET", path: "/agents/{id}/sharing", summary: "List who has access to an agent" })
    .input(ById)
    .output(Sharing),
  check: oc
    .route({
      method: "POST",
      path: "/agents/{id}/sharing/check",
      summary: "List who would lack which subagent after some changes, and change nothing",
    })
    .input(z.strictObject({ ...ById.shape, changes: GrantChanges }))
    .output(z.object({ gaps: z.array(Gap) })),
  update: oc
    .route({ method: "PATCH", path: "/agents/{id}/sharing", summary: "Give, change or take away access" })
    .input(
      z.strictObject({
        ...ById.shape,
        changes: GrantChanges,
        /** Gaps to close: each is granted if you may grant it, and else requested. */
        subagentIds: z.array(Id).max(1000).default([]),
      }),
    )
    .output(ShareOutcome),
  access: oc
    .route({ method: "GET", path: "/agents/{id}/access", summary: "Tell whether you may use an agent" })
    .input(ById)
    .output(MyAccess),
  allAgents: oc
    .route({ method: "GET", path: "/admin/agents", summary: "List every agent, with who has access" })
    .input(SearchQuery)
    .output(pageOf(OverseenAgent)),
};

export const accessRequests = {
  create: oc
    .route({ method: "POST", path: "/agents/{id}/access-requests", summary: "Ask to use an agent" })
    .input(ById.extend({ note: typedText(500).trim().default("") }))
    .output(MyAccess),
  list: oc
    .route({ method: "GET", path: "/access-requests", summary: "List requests for the agents that you own" })
    .input(PageQuery.extend({ status: AccessRequestStatus.optional() }))
    .output(pageOf(AccessRequest)),
  decide: oc
    .route({ method: "POST", path: "/access-requests/{id}", summary: "Grant or decline a request" })
    .input(ById.extend({ decision: z.enum(["grant", "decline"]) }))
    .output(z.object({ status: AccessRequestStatus })),
};
