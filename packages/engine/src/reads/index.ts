export { listChatFiles } from "./chat-files.ts";
export {
  createConversation,
  getConversation,
  listConversations,
  updateConversation,
} from "./conversations.ts";
export { listMessages } from "./messages.ts";
export { listRuns } from "./run-list.ts";
export { getRun } from "./runs.ts";
export { getStatus } from "./status.ts";
export {
  getApproval,
  getConnectionRequest,
  getQuestion,
  listApprovals,
  listConnectionRequests,
  listQuestions,
} from "./waits.ts";
