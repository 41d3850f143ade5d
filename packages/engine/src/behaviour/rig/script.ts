import type { Script, ScriptedReply, ScriptedRequest } from "@retinue/testing";
import { z } from "zod";

type Call = { name: string; arguments: object | string };

export const call = (name: string, args: object | string = {}): Call => ({ name, arguments: args });
export const bash = (command: string) => call("bash", { command });
export const write = (path: string, content: string) => call("write_file", { path, content });
export const calls = (...list: Call[]): ScriptedReply => ({ calls: list });
export const say = (text: string): ScriptedReply => ({ text });

/** Without an agent, a clone. */
export function delegate(agent: { id: string } | null, prompt: string, rest: object = {}): Call {
  return call("invoke_agent", { agent_id: agent?.id, prompt, ...rest });
}

export const inBackground = (agent: { id: string }, prompt = "go") =>
  delegate(agent, prompt, { background: true });

/** Answers with what the tools of the last step returned. */
export const echo: Script = (request) => say(request.toolResults.join("\n") || request.lastUser);

/** Picks the reply by how many the thread already has, so a repeated request gets the same one. The last repeats. */
export function turns(...replies: (ScriptedReply | Script)[]): Script {
  return (request) => {
    const turn = request.messages.filter(({ role }) => role === "assistant").length;
    const reply = replies[Math.min(turn, replies.length - 1)] ?? say("");
    return typeof reply === "function" ? reply(request) : reply;
  };
}

export const isSubagent = (request: ScriptedRequest) => request.system.includes("working as a subagent");

/** One script for the agent in the chat, and another for its clones and helpers. */
export function withClones(root: Script, clone: Script): Script {
  return (request) => (isSubagent(request) ? clone : root)(request);
}

/** Replies once `opened` has resolved. */
export function after(opened: Promise<unknown>, reply: ScriptedReply | Script): Script {
  return async (request) => {
    await opened;
    return typeof reply === "function" ? reply(request) : reply;
  };
}

/** Writes `text`, and then stays silent until the client hangs up. */
export function stall(text: string): Script {
  return ({ signal }) => ({
    text: (async function* () {
      yield text;
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
    })(),
  });
}

const Result = z.object({
  run_id: z.string(),
  status: z.string(),
  reason: z.string().optional(),
  text: z.string().default(""),
  output: z.unknown().optional(),
  files: z.array(z.string()).default([]),
  transcript: z.object({ path: z.string(), message_count: z.int(), hint: z.string() }).optional(),
});

/** What `invoke_agent` returned, or what a background report holds. */
export function resultIn(text: string | undefined) {
  return Result.parse(JSON.parse((text ?? "").replace(/^<subagent_report>|<\/subagent_report>$/g, "")));
}
