import { SANDBOX_HOME } from "@retinue/contracts";
import { z } from "zod";
import { refuse, type Tool } from "../tool.ts";
import { replaceText } from "./replace-text.ts";

const Parameters = z.object({
  path: z.string().min(1).describe(`Absolute, or relative to ${SANDBOX_HOME}.`),
  old_text: z.string().min(1).describe("The exact text to replace, with its spaces and indentation."),
  new_text: z.string().describe("What to put in its place. Empty deletes it."),
  replace_all: z.boolean().optional().describe("Replace every occurrence. Otherwise there must be just one."),
});

export const editFileTool: Tool<z.infer<typeof Parameters>> = {
  name: "edit_file",
  description:
    "Replace a piece of a text file in your sandbox. The rest of the file, its encoding and its line endings stay as they are. Calls that come after it in the same reply see the change.",
  parameters: Parameters,
  readOnly: false,
  repeatable: true,
  async run({ path, old_text, new_text, replace_all = false }, { sandbox }) {
    const edit = { oldText: old_text, newText: new_text.toWellFormed(), all: replace_all };
    const result = await sandbox.editFile(path, (bytes) => replaceText(bytes, edit));
    if (!result.ok) return refuse(result.message);
    const where = result.count === 1 ? `at line ${result.line}` : `in ${result.count} places`;
    return { ok: true, text: `Edited ${result.path} ${where}.` };
  },
};
