// Times one coordinator with 15 subagents on an instant model, from the HTTP request to the last event.
// With REDIS_URL set, the instance runs on that Redis.
import { EventSourceParserStream } from "eventsource-parser/stream";
import { z } from "zod";
import { startInstance } from "../instance/index.ts";
import { type Script, startModelServer } from "../model/index.ts";

const SUBAGENTS = 15;
const WARM_UP_ROUNDS = 15;
const ROUNDS = 40;

const WithId = z.object({ id: z.string() });
const Event = z.object({ type: z.string(), status: z.string().optional() });

async function* twentyWords() {
  for (let word = 0; word < 20; word++) yield ` word${word}`;
}

const script: Script = ({ task, toolResults }) => {
  if (task !== "Fan out.") return { text: twentyWords() };
  if (toolResults.length > 0) return { text: "Done." };
  const part = (_: unknown, index: number) => ({
    name: "invoke_agent",
    arguments: { prompt: `Part ${index}.` },
  });
  return { calls: Array.from({ length: SUBAGENTS }, part) };
};

const model = await startModelServer(script);
const instance = await startInstance({
  env: { OPENAI_BASE_URL: model.baseUrl, RETINUE_MODEL: "scripted", REDIS_URL: process.env.REDIS_URL ?? "" },
});

try {
  const { apiKey } = await instance.createWorkspace();
  const headers = { authorization: `Bearer ${apiKey}`, "content-type": "application/json" };

  async function request(path: string, body?: object): Promise<Response> {
    const init = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const response = await fetch(`${instance.url}/api/v1${path}`, { headers, ...init });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }
  const create = async (path: string, body: object) =>
    WithId.parse(await (await request(path, body)).json()).id;

  const agentId = await create("/agents", { name: "Coordinator" });
  await request(`/agents/${agentId}/publish`, {});

  async function timeOneChat(): Promise<number> {
    const chat = `/conversations/${await create("/conversations", { agentId })}`;
    // Piped at once: Node cancels an unread body when its response is collected.
    const events = (await request(`${chat}/events`)).body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    if (!events) throw new Error("The event stream has no body.");
    const startedAt = performance.now();
    await request(`${chat}/messages`, { text: "Fan out." });

    let completed = 0;
    for await (const { data } of events) {
      const { type, status } = Event.parse(JSON.parse(data));
      if (type === "run.status" && status === "completed") completed += 1;
      if (type !== "conversation.idle") continue;
      if (completed !== SUBAGENTS + 1) break;
      return performance.now() - startedAt;
    }
    throw new Error(`Only ${completed} of ${SUBAGENTS + 1} runs completed.`);
  }

  const times: number[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) times.push(await timeOneChat());
  const sorted = times.slice(WARM_UP_ROUNDS).sort((a, b) => a - b);
  const at = (share: number) => `${sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(0)} ms`;
  console.log(
    `${SUBAGENTS} subagents, ${process.env.REDIS_URL ? "Redis" : "Postgres"} queue, ${ROUNDS} chats: median ${at(0.5)}, 10th to 90th percentile ${at(0.1)} to ${at(0.9)}; the first chat took ${times[0]?.toFixed(0)} ms`,
  );
} finally {
  await instance.stop();
  await model.close();
}
