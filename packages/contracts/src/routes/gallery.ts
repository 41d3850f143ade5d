import { oc } from "@orpc/contract";
import { z } from "zod";
import { AgentConfig } from "../agent.ts";
import { Id } from "../text.ts";
import { pageOf } from "./paging.ts";

const { name, icon, description, instructions, starters, webTools, inputSchema, outputSchema } =
  AgentConfig.shape;

/** Its instructions mention the others by their keys. */
export const GalleryMember = z.object({
  key: z.string(),
  ...{ name, icon, description, instructions, starters, webTools, inputSchema, outputSchema },
});
export type GalleryMember = z.infer<typeof GalleryMember>;

export const GalleryEntry = z.object({
  key: z.string(),
  name: z.string(),
  summary: z.string(),
  /** The one to chat with. */
  lead: GalleryMember,
  /** Those that the lead calls. A single agent has none. */
  specialists: z.array(GalleryMember),
  /** The lead of a copy that you edit or own. Null until you add it. */
  agentId: z.string().nullable(),
  /** What the workspace lacks for it to work in full. */
  toSetUp: z.array(z.object({ code: z.enum(["model", "web_search"]), message: z.string() })),
});
export type GalleryEntry = z.infer<typeof GalleryEntry>;

export const gallery = {
  list: oc
    .route({ method: "GET", path: "/gallery", summary: "List the built-in agents and teams" })
    .output(pageOf(GalleryEntry)),
  add: oc
    .route({
      method: "POST",
      path: "/gallery/add",
      summary: "Add a built-in agent or team, published and owned by you",
      description: "If you have it already, nothing is added.",
    })
    .input(z.strictObject({ key: Id }))
    .output(GalleryEntry.extend({ agentId: z.string() })),
};
