import { z } from "zod";
import { Id } from "./text.ts";

/** Who may use something in the workspace's library. Its author and the admins always may. */
export const Audience = z.strictObject({
  restricted: z.boolean(),
  /** Members and groups. They count only while it is restricted. */
  allowedIds: z.array(Id).max(200).default([]),
});
export type Audience = z.infer<typeof Audience>;

export const EVERYONE: Audience = { restricted: false, allowedIds: [] };
