import { oc } from "@orpc/contract";
import { z } from "zod";
import { JsonObject } from "../text.ts";
import { ById } from "./paging.ts";

/**
 * `instructions`: the system prompt, tools and settings. `messages`: all of them, since they go on from runs
 * that are closed to the reader. `siblings` and `subagents`: lines of the system prompt about other agents.
 */
export const WithheldPart = z.enum(["instructions", "messages", "siblings", "subagents"]);
export type WithheldPart = z.infer<typeof WithheldPart>;

export const SentRequest = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("kept"),
    /** As it went to the provider, less what is withheld. An image is `<media type>;sha256=<hash>`. */
    body: JsonObject,
    /** What was changed after the server refused an earlier form of it. */
    adaptations: z.array(z.string()),
    withheld: z.array(WithheldPart),
  }),
  /** `pending`: the call is so new that its request may yet be stored. */
  z.object({ status: z.enum(["pending", "not_kept"]) }),
]);
export type SentRequest = z.infer<typeof SentRequest>;

export const requests = {
  get: oc
    .route({
      method: "GET",
      path: "/attempts/{id}/request",
      summary: "Get the request of a model call, as it was sent",
      description: "It holds no key or header. `withheld` names the parts that you may not see.",
    })
    .input(ById)
    .output(SentRequest),
};
