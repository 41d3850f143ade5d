export { createTrigger, deleteTrigger, rotateTriggerSecret, updateTrigger } from "./changes.ts";
export { listFirings, usageOfChats } from "./history.ts";
export { receiveHook } from "./hooks.ts";
export {
  changeAndPause,
  pauseBarredTriggers,
  pauseTrigger,
  resumeTrigger,
  triggerBarredBecause,
} from "./pausing.ts";
export { isSuspended, queueIfDue, runTriggerNow, SUSPENDED } from "./queueing.ts";
export { previewSchedule } from "./schedule.ts";
export {
  Payload,
  parseTrigger,
  releaseTriggerFiles,
  type StoredTrigger,
  skipQueued,
  type TriggerKey,
  withTrigger,
} from "./stored.ts";
export { getTrigger, HOOKS_PATH, listTriggers } from "./views.ts";
