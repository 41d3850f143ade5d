import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { type ScriptedReply, type ScriptedRequest, startModelServer } from "../model/index.ts";
import type { ModelCall } from "./evidence.ts";
import { modelFaultFor } from "./plan.ts";
import type { Trap } from "./trap.ts";
import { LEAVES, noteOf, parseTask, taskOf, UPLOAD_NAME, verdictOf } from "./workload.ts";

/** Longer than a worker gathers live text, so that every reply reaches its streams in pieces. */
const PAUSE_MS = 40;

const Report = z.object({ status: z.string(), text: z.string() });

/** Each worker has a key of its own, which tells the model who calls. */
export const keyOf = (worker: number) => `worker-${worker}`;

function toolCalls(seed: number, { chat, role }: ModelCall, { toolNames }: ScriptedRequest) {
  switch (role) {
    case "root":
      return [{ name: "invoke_agent", arguments: { agent_id: "Lead", prompt: taskOf(chat, "lead") } }];
    case "lead":
      return LEAVES.map((leaf) => ({ name: "invoke_agent", arguments: { prompt: taskOf(chat, leaf) } }));
    case "pay":
      return [{ name: toolNames.find((name) => name.endsWith("__pay")) ?? "pay", arguments: { chat } }];
    case "copy":
      // It appends, so a second run on a folder that was not rebuilt would show in the hash.
      return [{ name: "bash", arguments: { command: `cat /mnt/chat/${UPLOAD_NAME} >> copy.bin` } }];
    case "write":
      return [{ name: "write_file", arguments: { path: "note.txt", content: noteOf(seed, chat) } }];
  }
}

/** It tries nothing again and passes any other result up, so whatever went wrong shows in the chat's answer. */
function judge({ chat, role }: ModelCall, result: string): string {
  if (role === "pay" && result.includes(`Receipt ${chat}.`)) return "paid";
  if (role === "pay" && result.startsWith("Outcome unknown")) return "unsure";
  if (role === "copy" && result.startsWith("Exit code: 0")) return "copied";
  if (role === "write" && result.startsWith("Wrote ")) return "written";
  const report = Report.safeParse(result.startsWith("{") && JSON.parse(result)).data;
  return report?.status === "completed" ? verdictOf(report.text) : `${role} got: ${result}`;
}

function end(call: ModelCall, outcome: ModelCall["outcome"]): void {
  if (call.outcome !== "open") return;
  call.outcome = outcome;
  call.endedAt = Date.now();
}

function say(call: ModelCall, words: string): string {
  call.text += words;
  return words;
}

async function* cutShort(call: ModelCall) {
  yield { choices: [{ index: 0, delta: { content: say(call, `Call ${call.serial}. This is`) } }] };
  await sleep(PAUSE_MS);
  end(call, "cut");
}

/** The workload's model, which logs every request. */
export async function startModel(seed: number, trap: Trap) {
  const calls: ModelCall[] = [];
  const tries = new Map<string, number>();

  async function* speak(call: ModelCall, lastWords: string, hangUp: AbortSignal) {
    yield say(call, `Call ${call.serial}.`);
    // Its command comes next, which needs the blob store.
    if (call.role === "copy" && call.step === 0) await trap.holdCall(call, hangUp);
    for (const words of [" One moment,", lastWords]) {
      await sleep(PAUSE_MS);
      yield say(call, words);
    }
    end(call, "sent");
  }

  function reply(request: ScriptedRequest): ScriptedReply {
    const call: ModelCall = {
      serial: calls.length,
      ...parseTask(request.task),
      step: request.messages.filter(({ role }) => role === "assistant").length,
      worker: Number(request.headers.authorization?.split("-").at(-1)),
      startedAt: Date.now(),
      endedAt: null,
      outcome: "open",
      text: "",
    };
    calls.push(call);
    request.signal.addEventListener("abort", () => end(call, "dropped"));
    const key = `${call.chat} ${call.role} ${call.step}`;
    const earlier = tries.get(key) ?? 0;
    tries.set(key, earlier + 1);

    const fault = modelFaultFor(seed, call, earlier);
    if (fault === "cut") return { frames: cutShort(call), end: "close" };
    if (fault) {
      end(call, fault);
      return { status: Number(fault), body: { error: { message: "Try again shortly." } } };
    }
    if (call.step === 0)
      return { text: speak(call, " please.", request.signal), calls: toolCalls(seed, call, request) };
    const verdict = request.toolResults.map((result) => judge(call, result)).join(", ");
    return { text: speak(call, ` => ${verdict}`, request.signal) };
  }

  const server = await startModelServer((request) => {
    // The server keeps every request, and the log has all that is needed of them.
    server.requests.length = 0;
    return reply(request);
  });
  return { baseUrl: server.baseUrl, calls, refusals: server.refusals, close: server.close };
}
