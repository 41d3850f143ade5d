import { oc } from "@orpc/contract";
import { z } from "zod";
import {
  Agent,
  AgentConfig,
  AgentForUser,
  AgentLabel,
  AgentRole,
  AgentSummary,
  Budget,
  Delegation,
  ModelSettings,
} from "../agent.ts";
import { typedText } from "../text.ts";
import { ById, Done, pageOf, SearchQuery } from "./paging.ts";

type WithoutDefaults<Shape extends z.ZodRawShape> = {
  [Key in keyof Shape]: z.ZodOptional<Shape[Key] extends z.ZodDefault<infer Inner> ? Inner : Shape[Key]>;
};

/** `partial()` alone would fill in defaults, and so reset every field that a patch leaves out. */
function patchOf<Shape extends z.ZodRawShape>(shape: Shape) {
  const fields = Object.entries(shape).map(([key, field]) => [
    key,
    z.optional(field instanceof z.ZodDefault ? field.unwrap() : field),
  ]);
  return z.strictObject(Object.fromEntries(fields) as WithoutDefaults<Shape>);
}

/** `delegation`, `budget`, `modelSettings` and `approvals` are merged field by field; any other field is replaced. */
export const AgentPatch = patchOf({
  ...AgentConfig.shape,
  delegation: patchOf(Delegation.shape),
  budget: patchOf(Budget.shape),
  modelSettings: patchOf(ModelSettings.shape),
});
export type AgentPatch = z.infer<typeof AgentPatch>;

export function applyPatch<Target extends AgentPatch>(target: Target, patch: AgentPatch): Target {
  return {
    ...target,
    ...patch,
    delegation: { ...target.delegation, ...patch.delegation },
    budget: { ...target.budget, ...patch.budget },
    modelSettings: { ...target.modelSettings, ...patch.modelSettings },
    approvals: { ...target.approvals, ...patch.approvals },
  };
}

/** Ignored, so that a script can read an agent, change it and send it back. */
const ignored = z.unknown().optional();
const READ_ONLY = {
  role: ignored,
  version: ignored,
  hasUnpublishedChanges: ignored,
  demo: ignored,
  isChain: ignored,
  updatedAt: ignored,
};

export const Subagent = AgentLabel.extend({
  description: z.string(),
  callable: z.boolean(),
  isChain: z.boolean(),
  version: z.int().nullable(),
  /** Null: it is attached, but you have no access to it. */
  role: AgentRole.nullable(),
});
export type Subagent = z.infer<typeof Subagent>;

export const UsedBy = z.object({
  /** `live` is false for a parent that lists it only in its draft. */
  parents: z.array(AgentLabel.extend({ live: z.boolean() })),
  /** Parents that you may not see. An owner is told whom to ask about them. */
  hidden: z.object({ count: z.int(), owners: z.array(z.string()) }),
});
export type UsedBy = z.infer<typeof UsedBy>;

export const VERSION_NOTE_CHARS = 500;

export const agents = {
  create: oc
    .route({ method: "POST", path: "/agents", summary: "Create an agent, as a draft" })
    .input(AgentConfig.extend({ ...READ_ONLY, id: ignored, revision: ignored }))
    .output(Agent),
  list: oc
    .route({ method: "GET", path: "/agents", summary: "List the agents that you may use or edit" })
    .input(SearchQuery)
    .output(pageOf(AgentSummary)),
  get: oc
    .route({ method: "GET", path: "/agents/{id}", summary: "Get an agent; for its editors, with its draft" })
    .input(ById)
    .output(z.discriminatedUnion("role", [Agent, AgentForUser])),
  subagents: oc
    .route({ method: "GET", path: "/agents/{id}/subagents", summary: "List the subagents in the draft" })
    .input(ById)
    .output(pageOf(Subagent)),
  usedBy: oc
    .route({ method: "GET", path: "/agents/{id}/used-by", summary: "Name the agents that list this one" })
    .input(ById)
    .output(UsedBy),
  update: oc
    .route({ method: "PATCH", path: "/agents/{id}", summary: "Change the draft" })
    .input(
      AgentPatch.extend({
        ...READ_ONLY,
        ...ById.shape,
        revision: z.int().optional(),
        inFlight: AgentPatch.optional().describe(
          "A patch that you sent on the same `revision` and have no answer to. That it was stored is no conflict.",
        ),
      }),
    )
    .output(Agent),
  publish: oc
    .route({ method: "POST", path: "/agents/{id}/publish", summary: "Publish the draft as a version" })
    .input(
      ById.extend({ note: typedText(VERSION_NOTE_CHARS).trim().optional(), revision: z.int().optional() }),
    )
    .output(
      z.object({ version: z.int(), warnings: z.array(z.object({ code: z.string(), message: z.string() })) }),
    ),
  rollback: oc
    .route({ method: "POST", path: "/agents/{id}/rollback", summary: "Make an earlier version live again" })
    .input(ById.extend({ version: z.int().min(1) }))
    .output(z.object({ version: z.int() })),
  unpublish: oc
    .route({ method: "POST", path: "/agents/{id}/unpublish", summary: "Take the live version out of use" })
    .input(ById)
    .output(Done),
  delete: oc
    .route({ method: "DELETE", path: "/agents/{id}", summary: "Delete an agent" })
    .input(ById)
    .output(Done),
};
