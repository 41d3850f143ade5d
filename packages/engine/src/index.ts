export { decideConnectionRequest, retryConnectionWaits } from "./commands/connect.ts";
export { reconsiderQueued } from "./commands/reconsider.ts";
export { answerQuestion, approveAll, decideApproval, messageRun } from "./commands/respond.ts";
export { retryCall } from "./commands/retry-call.ts";
export { sendMessage } from "./commands/send.ts";
export { deleteConversation, stopConversation, stopRun, stopWork } from "./commands/stop.ts";
export * from "./reads/index.ts";
export { streamEvents } from "./stream/stream.ts";
export { startWorker, type Worker } from "./worker/worker.ts";
