import { oc } from "@orpc/contract";
import { z } from "zod";
import { Id, typedText } from "../text.ts";
import { ById } from "./paging.ts";

const MB = 1024 * 1024;

/** Of one export or import. `bytes` is of all files together, unpacked. */
export const TEAM_LIMITS = {
  agents: 200,
  files: 2000,
  bytes: 50 * MB,
  agentFileBytes: MB,
  zipEntries: 10_000,
} as const;

/** What Finder, Explorer, git, npm and Python leave in a folder. It is never part of a team. */
export const TEAM_LITTER =
  /(^|[/\\])(__MACOSX|\.git|node_modules|__pycache__|\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r|\._[^/\\]*)([/\\]|$)/;

export const TeamFile = z.strictObject({
  path: typedText(1000).min(1),
  content: z.string(),
  encoding: z.enum(["utf8", "base64"]).default("utf8"),
});
export type TeamFile = z.infer<typeof TeamFile>;

export const TeamRemark = z.object({ path: z.string(), line: z.int().nullable(), message: z.string() });
export type TeamRemark = z.infer<typeof TeamRemark>;

export function remarkText({ path, line, message }: TeamRemark): string {
  return `${path}${line === null ? "" : `, line ${line}`}: ${message}`;
}

export const TeamExport = z.object({
  files: z.array(TeamFile),
  /** What the files leave out. */
  notes: z.array(TeamRemark),
});
export type TeamExport = z.infer<typeof TeamExport>;

export const TeamChange = z.object({
  kind: z.enum(["agent", "skill"]),
  name: z.string(),
  path: z.string(),
  action: z.enum(["create", "update", "unchanged"]),
  /** A unified diff from what the workspace has. */
  diff: z.string(),
});
export type TeamChange = z.infer<typeof TeamChange>;

export const TeamImport = z.object({
  /** False after a dry run, and whenever there is a problem. */
  applied: z.boolean(),
  changes: z.array(TeamChange),
  problems: z.array(TeamRemark),
  /** What is not carried over. */
  notes: z.array(TeamRemark),
  fingerprint: z.string(),
});
export type TeamImport = z.infer<typeof TeamImport>;

const TeamSource = z.strictObject({
  files: z.array(TeamFile).max(TEAM_LIMITS.files).default([]),
  fileId: Id.optional(),
  dryRun: z.boolean().default(false),
  fingerprint: typedText(64).optional(),
});
export type TeamSource = z.infer<typeof TeamSource>;

export const teams = {
  export: oc
    .route({
      method: "GET",
      path: "/teams/export",
      summary: "Export every draft that you may edit, with its skills, as files",
    })
    .output(TeamExport),
  exportAgent: oc
    .route({
      method: "GET",
      path: "/agents/{id}/export",
      summary: "Export an agent's draft, its subagents and their skills as files",
    })
    .input(ById)
    .output(TeamExport),
  import: oc
    .route({
      method: "POST",
      path: "/teams/import",
      summary: "Import agent files as drafts, with their skills",
      description:
        "Send `files`, or as `fileId` a zip from `POST /files`, or both. Once it is read, the upload is gone. With any `problems`, nothing is written and `applied` is false. With the `fingerprint` of a dry run, changes other than those it showed are a 409.",
    })
    .input(TeamSource)
    .output(TeamImport),
};
