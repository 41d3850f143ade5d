import { oc } from "@orpc/contract";
import { z } from "zod";
import { ModelRef } from "../agent.ts";
import { ModelInfo, Provider, ProviderKind } from "../provider.ts";
import { Id, typedText } from "../text.ts";
import { ById, Done, pageOf } from "./paging.ts";

export const Tier = z.object({
  id: z.string(),
  name: z.string(),
  parallelPerChat: z.int(),
  parallelPerWorkspace: z.int(),
  subagentsPerMessage: z.int(),
  /** Null: none. */
  depthCeiling: z.int().nullable(),
  requestsPerMinute: z.int(),
});
export type Tier = z.infer<typeof Tier>;

export const Workspace = z.object({
  id: z.string(),
  name: z.string(),
  tier: Tier,
  /** What agents that name no model run on. Null until a model is connected. */
  defaultModel: ModelRef.nullable(),
  maxListedSubagents: z.int(),
});
export type Workspace = z.infer<typeof Workspace>;

export const Me = z.object({
  user: z.object({
    id: z.string(),
    email: z.string(),
    name: z.string(),
    timeZone: z.string(),
    operator: z.boolean(),
  }),
  workspace: Workspace,
});
export type Me = z.infer<typeof Me>;

export const SandboxKind = z.enum(["bubblewrap", "just-bash"]);
export type SandboxKind = z.infer<typeof SandboxKind>;

export const Status = z.object({
  /** Workers that were heard from in the last seconds. */
  workers: z.int(),
  /** The weakest sandbox among them. Null without a worker. */
  sandbox: SandboxKind.nullable(),
});
export type Status = z.infer<typeof Status>;

const Email = z.string().trim().toLowerCase().pipe(z.email("Enter an email address.").max(254));
const Password = z.string().min(10, "Use at least 10 characters.").max(200);

export const SignUp = z.object({
  name: typedText(100).trim().min(1, "Enter your name."),
  email: Email,
  password: Password,
  timeZone: typedText(64).optional(),
  /** From the link that `start` prints. Needed when the server listens beyond loopback. */
  token: z.string().max(200).optional(),
});
export type SignUp = z.infer<typeof SignUp>;

/** These need no credentials. */
export const account = {
  signUpState: oc
    .route({ method: "GET", path: "/sign-up", summary: "Whether one can sign up" })
    .output(z.object({ open: z.boolean(), needsToken: z.boolean() })),
  signUp: oc
    .route({ method: "POST", path: "/sign-up", summary: "Create the operator's account and workspace" })
    .input(SignUp)
    .output(Done),
  setPassword: oc
    .route({ method: "POST", path: "/set-password", summary: "Set a password from a one-time link" })
    .input(z.object({ token: z.string().max(200), password: Password }))
    .output(z.object({ email: z.string() })),
};

export const workspace = {
  me: oc.route({ method: "GET", path: "/me", summary: "Who you are, and your workspace" }).output(Me),
  status: oc.route({ method: "GET", path: "/status", summary: "Whether workers are running" }).output(Status),
  update: oc
    .route({ method: "PATCH", path: "/workspace", summary: "Change the workspace" })
    .input(z.object({ name: typedText(100).trim().min(1).optional(), defaultModel: ModelRef.nullish() }))
    .output(Workspace),
  installDemo: oc
    .route({ method: "POST", path: "/demo", summary: "Install the finance team on the scripted model" })
    .output(z.object({ agentId: z.string() })),
};

const ProviderAddress = z.object({
  kind: ProviderKind.exclude(["demo"]),
  baseUrl: z
    .string()
    .trim()
    .pipe(z.url({ protocol: /^https?$/, error: "Enter an http or https address." }).max(2000)),
  /** Write-only. */
  apiKey: typedText(2000).trim().optional(),
});

const Models = z.array(ModelInfo).max(1000);

export const NewProvider = ProviderAddress.extend({
  name: typedText(80).trim().min(1).optional(),
  models: Models.min(1, "Choose at least one model."),
});
export type NewProvider = z.infer<typeof NewProvider>;

/** A new address needs the key again: a stored key is never sent to an address it was not given for. */
export const ProviderPatch = NewProvider.omit({ kind: true }).partial();
export type ProviderPatch = z.infer<typeof ProviderPatch>;

/** With `providerId` and no `apiKey`, the stored key is used, provided the address is the same. */
export const ProviderTest = ProviderAddress.extend({ providerId: Id.optional() });
export type ProviderTest = z.infer<typeof ProviderTest>;

export const providers = {
  list: oc
    .route({ method: "GET", path: "/providers", summary: "List model providers" })
    .output(pageOf(Provider)),
  create: oc
    .route({
      method: "POST",
      path: "/providers",
      summary: "Connect a provider",
      description: "If the workspace has no default model yet, the first of `models` becomes it.",
    })
    .input(NewProvider)
    .output(Provider),
  update: oc
    .route({ method: "PATCH", path: "/providers/{id}", summary: "Change a provider, its models or prices" })
    .input(ProviderPatch.extend(ById.shape))
    .output(Provider),
  delete: oc
    .route({ method: "DELETE", path: "/providers/{id}", summary: "Remove a provider" })
    .input(ById)
    .output(Done),
  test: oc
    .route({
      method: "POST",
      path: "/providers/test",
      summary: "List a provider's models, or name the fault",
    })
    .input(ProviderTest)
    .output(
      z.discriminatedUnion("ok", [
        z.object({ ok: z.literal(true), models: z.array(z.string()) }),
        z.object({ ok: z.literal(false), code: z.string(), message: z.string() }),
      ]),
    ),
};
