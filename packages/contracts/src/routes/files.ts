import { oc } from "@orpc/contract";
import { z } from "zod";
import { ById } from "./paging.ts";

export const PREVIEW_LIMITS = {
  /** Of a text file, and in characters of a sheet. */
  bytes: 256 * 1024,
  /** Below the first. */
  rows: 200,
  columns: 50,
  sheets: 20,
  /** A workbook can only be read whole. */
  workbookBytes: 5 * 1024 * 1024,
} as const;

export const PreviewTable = z.object({
  /** A sheet's. Null for a CSV file. */
  name: z.string().nullable(),
  rows: z.array(z.array(z.string())),
});
export type PreviewTable = z.infer<typeof PreviewTable>;

/** The file holds more than is shown. */
const cut = z.boolean();

export const Preview = z.union([
  z.object({ text: z.string(), cut }),
  z.object({ tables: z.array(PreviewTable), cut }),
]);
export type Preview = z.infer<typeof Preview>;

export const files = {
  preview: oc
    .route({
      method: "GET",
      path: "/files/{id}/preview",
      summary: "Read the start of a text file, a CSV file or a workbook, as agents read it",
    })
    .input(ById)
    .output(Preview),
};
