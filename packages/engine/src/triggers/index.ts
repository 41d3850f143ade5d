export { checkTriggerInput } from "./message.ts";
export { advanceTriggers } from "./runner.ts";
