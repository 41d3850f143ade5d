import { z } from "zod";
import { intentTool } from "../tool.ts";

const RunId = z.string().describe("The run_id that invoke_agent returned.");
const Message = z.string().trim().min(1).max(20_000);

/** For an agent whose subagents work in the background. */
export const SUPERVISION_TOOLS = [
  intentTool(
    "check_agents",
    "See the state and latest words of your subagents that are still at work. Use it when asked for progress, not to wait.",
    z.object({}),
    () => ({ intent: "check_subagents" }),
  ),
  intentTool(
    "message_agent",
    "Send a message to one of your subagents that is still at work. It reads it before its next step.",
    z.object({ run_id: RunId, message: Message }),
    (args) => ({ intent: "message_subagent", runId: args.run_id, message: args.message }),
  ),
  intentTool(
    "stop_agent",
    "Stop one of your subagents, and all below it.",
    z.object({ run_id: RunId }),
    (args) => ({ intent: "stop_subagent", runId: args.run_id }),
  ),
];

export const broadcastToSiblings = intentTool(
  "broadcast_to_siblings",
  "Send a short note to the subagents that work beside you. Those not yet finished read it before their next step.",
  z.object({ message: Message.max(4000) }),
  ({ message }) => ({ intent: "broadcast", message }),
);
