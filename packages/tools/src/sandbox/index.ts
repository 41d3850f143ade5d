import type { Sandboxes } from "@retinue/sandbox";
import type { Tool } from "../tool.ts";
import { bashTool } from "./bash.ts";
import { editFileTool } from "./edit-file.ts";
import { listFilesTool } from "./list-files.ts";
import { readFileTool } from "./read-file.ts";
import { writeFileTool } from "./write-file.ts";

export function sandboxTools(sandboxes: Pick<Sandboxes, "kind" | "programs" | "pythonPackages">): Tool[] {
  return [bashTool(sandboxes), readFileTool, writeFileTool, editFileTool, listFilesTool];
}
