import { z } from "zod";
import { intentTool } from "../tool.ts";

export const askUser = intentTool(
  "ask_user",
  "Ask the person in the chat a question, and wait for the answer. They can pick from the options or write their own.",
  z.object({
    question: z.string().trim().min(1).max(4000),
    options: z.array(z.string().trim().min(1).max(300)).max(12).optional().describe("Answers to pick from."),
    multiple: z.boolean().optional().describe("Whether several options may be picked."),
  }),
  ({ question, options = [], multiple = false }) => ({
    intent: "ask",
    question,
    options: [...new Set(options)],
    multiple,
  }),
);
