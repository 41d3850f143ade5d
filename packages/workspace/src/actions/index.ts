export { actionsOf, changeActions, listActions } from "./changes.ts";
export { actionTool, namedArguments } from "./tool.ts";
