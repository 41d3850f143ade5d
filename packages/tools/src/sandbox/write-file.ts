import { SANDBOX_HOME } from "@retinue/contracts";
import { z } from "zod";
import type { Tool } from "../tool.ts";

export const writeFileTool: Tool<{ path: string; content: string }> = {
  name: "write_file",
  description:
    "Create or replace a UTF-8 text file in your sandbox, making its folders as needed. Calls that come after it in the same reply see the file.",
  parameters: z.object({
    path: z.string().min(1).describe(`Absolute, or relative to ${SANDBOX_HOME}.`),
    content: z.string().describe("The whole text of the file."),
  }),
  readOnly: false,
  repeatable: true,
  async run({ path, content }, { sandbox }) {
    const file = await sandbox.writeFile(path, content);
    if (!file.ok) return { ok: false, text: file.message };
    return { ok: true, text: `Wrote ${file.size} bytes to ${file.path}.` };
  },
};
