import { SANDBOX_HOME, storable } from "@retinue/contracts";
import { z } from "zod";
import type { Tool } from "../tool.ts";

export const readFileTool: Tool<{ path: string; offset?: number | undefined }> = {
  name: "read_file",
  description: "Read a text file in your sandbox.",
  parameters: z.object({
    path: z.string().min(1).describe(`Absolute, or relative to ${SANDBOX_HOME}.`),
    offset: z.int().min(0).optional(),
  }),
  readOnly: true,
  repeatable: true,
  async run({ path, offset = 0 }, { sandbox }) {
    const file = await sandbox.readFile(path);
    if (!file.ok) return { ok: false, text: file.message };
    return { ok: true, text: storable(file.bytes.toString().slice(offset, offset + 15_000)) };
  },
};
