export { MB, megabytes, SANDBOX_LIMITS } from "./limits.ts";
export { openSandboxes } from "./sandboxes.ts";
export { runScript } from "./shell/script.ts";
export type * from "./types.ts";
