export { type RunningCommand, runRetinue } from "./command.ts";
export { freePort, type Instance, type InstanceWorkspace, startInstance } from "./instance.ts";
