import { oc } from "@orpc/contract";
import { z } from "zod";
import { Id, typedText } from "../text.ts";
import { ById, Done, pageOf, SearchQuery } from "./paging.ts";
import { SignUp } from "./sign-in.ts";
import { Status, Tier } from "./workspace.ts";

/** A workspace as the operator sees it: counts and sizes, and nothing that was said or stored. */
export const HostedWorkspace = z.object({
  id: z.string(),
  name: z.string(),
  tierId: z.string(),
  suspended: z.boolean(),
  ownerEmails: z.array(z.string()),
  /** People; service keys are not counted. */
  memberCount: z.int(),
  /** Of this calendar month, in UTC. `costUsd` leaves out the `unpricedTokens`. */
  usage: z.object({ tokens: z.int(), unpricedTokens: z.int(), costUsd: z.number() }),
  /** Files with the same bytes count once, as they are stored. */
  storageBytes: z.int(),
});
export type HostedWorkspace = z.infer<typeof HostedWorkspace>;

const Name = typedText(100).trim().min(1, "Enter a name.");

export const NewHostedWorkspace = z.strictObject({
  name: Name,
  ownerEmail: SignUp.shape.email,
  /** Default: the tier for new workspaces. */
  tierId: Id.optional(),
});
export type NewHostedWorkspace = z.infer<typeof NewHostedWorkspace>;

function limitUpTo(max: number) {
  const error = `Use a whole number from 1 to ${max.toLocaleString("en")}.`;
  return z.int({ error }).min(1, error).max(max, error);
}

export const TierSettings = z.strictObject({
  name: Name,
  parallelPerChat: limitUpTo(100_000),
  parallelPerWorkspace: limitUpTo(100_000),
  subagentsPerMessage: limitUpTo(100_000),
  /** Null: none. */
  depthCeiling: limitUpTo(1000).nullable(),
  requestsPerMinute: limitUpTo(100_000_000),
});
export type TierSettings = z.infer<typeof TierSettings>;

export const OfferedTier = Tier.extend({ workspaceCount: z.int() });
export type OfferedTier = z.infer<typeof OfferedTier>;

export const InstanceSettings = z.object({
  /** False: only by invitation. */
  openSignUp: z.boolean(),
  defaultTierId: Id,
});
export type InstanceSettings = z.infer<typeof InstanceSettings>;

const Line = z.object({ runs: z.int(), oldestWaitMs: z.int().nullable() });

export const QueueState = z.object({
  running: z.int(),
  /** Runs that may start, as soon as a worker has room. */
  waitingForWorker: Line,
  /** Subagents that a tier, a workspace or an agent holds back. More workers would not start them. */
  waitingUnderCap: Line,
});
export type QueueState = z.infer<typeof QueueState>;

export const operator = {
  workspaces: oc
    .route({ method: "GET", path: "/operator/workspaces", summary: "List all workspaces, by name" })
    .input(SearchQuery)
    .output(pageOf(HostedWorkspace)),
  createWorkspace: oc
    .route({ method: "POST", path: "/operator/workspaces", summary: "Create a workspace for an owner" })
    .input(NewHostedWorkspace)
    .output(
      z.object({
        workspace: HostedWorkspace,
        /** Only if this call created the owner's account. */
        setPasswordUrl: z.string().nullable(),
        /** The account was there, unproven. It opens the workspace after a set-password link or single sign-on. */
        ownerNeedsReset: z.boolean(),
      }),
    ),
  setTier: oc
    .route({ method: "PATCH", path: "/operator/workspaces/{id}", summary: "Set a workspace's tier" })
    .input(z.strictObject({ id: Id, tierId: Id }))
    .output(HostedWorkspace),
  suspend: oc
    .route({
      method: "POST",
      path: "/operator/workspaces/{id}/suspend",
      summary: "Stop a workspace's work and shut its members out",
    })
    .input(ById)
    .output(HostedWorkspace),
  resume: oc
    .route({ method: "POST", path: "/operator/workspaces/{id}/resume", summary: "End a suspension" })
    .input(ById)
    .output(HostedWorkspace),
  tiers: oc
    .route({ method: "GET", path: "/operator/tiers", summary: "List the tiers" })
    .output(pageOf(OfferedTier)),
  createTier: oc
    .route({ method: "POST", path: "/operator/tiers", summary: "Add a tier" })
    .input(TierSettings)
    .output(Tier),
  updateTier: oc
    .route({ method: "PATCH", path: "/operator/tiers/{id}", summary: "Change a tier's name or limits" })
    .input(TierSettings.partial().extend({ id: Id }))
    .output(Tier),
  deleteTier: oc
    .route({ method: "DELETE", path: "/operator/tiers/{id}", summary: "Delete a tier that is not in use" })
    .input(ById)
    .output(Done),
  settings: oc
    .route({ method: "GET", path: "/operator/settings", summary: "Who may sign up, and on which tier" })
    .output(InstanceSettings),
  updateSettings: oc
    .route({ method: "PATCH", path: "/operator/settings", summary: "Change sign-up or the default tier" })
    .input(InstanceSettings.partial().strict())
    .output(InstanceSettings),
  queue: oc
    .route({ method: "GET", path: "/operator/queue", summary: "Workers, and the runs that wait" })
    .output(Status.extend(QueueState.shape)),
};
