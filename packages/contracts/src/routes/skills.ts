import { oc } from "@orpc/contract";
import { z } from "zod";
import { Audience, EVERYONE } from "../audience.ts";
import { Id, typedText } from "../text.ts";
import { ById, Done, pageOf, SearchQuery } from "./paging.ts";

const MB = 1024 * 1024;

export const SKILL_MD = "SKILL.md";

export const SKILL_LIMITS = {
  /** Of an upload, and of a skill's files together. */
  bytes: 30 * MB,
  files: 500,
  /** Folders and system files count too. */
  zipEntries: 10_000,
  /** Of SKILL.md, and of any file that is read or written as text. */
  textBytes: MB,
  pathBytes: 255,
  nameChars: 64,
  descriptionChars: 1024,
} as const;

export const SkillSummary = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  /** Raised by each change to its files. */
  revision: z.int(),
  audience: Audience,
  canChange: z.boolean(),
  updatedAt: z.iso.datetime(),
});
export type SkillSummary = z.infer<typeof SkillSummary>;

export const Skill = SkillSummary.extend({ files: z.array(z.object({ path: z.string(), size: z.int() })) });
export type Skill = z.infer<typeof Skill>;

const UploadedSkill = Skill.extend({
  /** What was left out of the zip, or guessed at. */
  notes: z.array(z.string()),
});
export type UploadedSkill = z.infer<typeof UploadedSkill>;

const Path = typedText(1000);
const TextFiles = z
  .array(z.strictObject({ path: Path, text: typedText(SKILL_LIMITS.textBytes) }))
  .max(SKILL_LIMITS.files);

const NewSkill = z.strictObject({ files: TextFiles, audience: Audience.default(EVERYONE) });
export type NewSkill = z.infer<typeof NewSkill>;

const SkillPatch = z.strictObject({
  revision: z.int32().optional(),
  write: TextFiles.default([]),
  remove: z.array(Path).max(SKILL_LIMITS.files).default([]),
  audience: Audience.optional(),
});
export type SkillPatch = z.infer<typeof SkillPatch>;

const FROM_UPLOAD =
  "`fileId` is a zip or a SKILL.md from `POST /files`. Once it has loaded, the upload is gone.";
const STALE = "With `revision`, a stale change is a 409.";

export const skills = {
  list: oc
    .route({ method: "GET", path: "/skills", summary: "List the skills that you may use, by name" })
    .input(SearchQuery)
    .output(pageOf(SkillSummary)),
  create: oc
    .route({ method: "POST", path: "/skills", summary: "Write a skill: SKILL.md and any further text files" })
    .input(NewSkill)
    .output(Skill),
  import: oc
    .route({
      method: "POST",
      path: "/skills/import",
      summary: "Add an uploaded skill",
      description: FROM_UPLOAD,
    })
    .input(z.strictObject({ fileId: Id, audience: Audience.default(EVERYONE) }))
    .output(UploadedSkill),
  get: oc.route({ method: "GET", path: "/skills/{id}", summary: "Get a skill" }).input(ById).output(Skill),
  text: oc
    .route({
      method: "GET",
      path: "/skills/{id}/text",
      summary: "Read one of a skill's files",
      description: "`text` is null for a binary file, and for one above 1 MB.",
    })
    .input(ById.extend({ path: Path }))
    .output(z.object({ text: z.string().nullable() })),
  update: oc
    .route({
      method: "PATCH",
      path: "/skills/{id}",
      summary: "Write or remove some of a skill's files, or change who may use it",
      description: STALE,
    })
    .input(SkillPatch.extend(ById.shape))
    .output(Skill),
  replace: oc
    .route({
      method: "POST",
      path: "/skills/{id}/replace",
      summary: "Replace all of a skill's files with an upload",
      description: `${FROM_UPLOAD} ${STALE}`,
    })
    .input(z.strictObject({ id: Id, fileId: Id, revision: z.int32().optional() }))
    .output(UploadedSkill),
  delete: oc
    .route({ method: "DELETE", path: "/skills/{id}", summary: "Delete a skill" })
    .input(ById)
    .output(Done),
};
