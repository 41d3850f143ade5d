export { addAccount, configOf, operatorId } from "./accounts.ts";
export { type RunningCommand, runRetinue, runRetinueToEnd } from "./command.ts";
export {
  createWorkspaceOn,
  freePort,
  type Instance,
  type InstanceWorkspace,
  startInstance,
} from "./instance.ts";
