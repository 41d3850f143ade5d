import { randomUUID } from "node:crypto";
import { expectEqual } from "../bench.ts";
import { CLOSING, type Fields, opening, order, verdict } from "../model/script.ts";
import { now } from "../statistics.ts";
import type { Client, Event } from "./client.ts";

export type Chat = { id: string; lastEventId: number };
type Watching = { chat?: Chat; fileIds?: string[]; onEvent?(event: Event): void };

/** A workspace with one agent, which may start clones and must ask before it writes a file. */
export type Team = Awaited<ReturnType<typeof createTeam>>;

export async function createTeam(client: Client) {
  const agentId = await client.create("/agents", { name: "Coordinator" });
  await client.call("PATCH", `/agents/${agentId}`, { approvals: { write_file: "ask" } });
  await client.call("POST", `/agents/${agentId}/publish`, {});

  const newChat = async (): Promise<Chat> => ({
    id: await client.create("/conversations", { agentId }),
    lastEventId: 0,
  });
  const send = (chat: Chat, text: string, fileIds?: string[]) =>
    client.call("POST", `/conversations/${chat.id}/messages`, { text, fileIds });

  /** One message, in a new chat unless one is given, followed until the chat is idle. */
  async function converse(text: string, runs: number, watching: Watching) {
    const chat = watching.chat ?? (await newChat());
    const sentAt = now();
    let completed = 0;
    let answer: Event | undefined;
    const following = client.follow(chat.id, chat.lastEventId, (event) => {
      watching.onEvent?.(event);
      if (event.type === "run.status" && event.status === "error")
        throw new Error(`A run failed: ${event.reason}`);
      if (event.type === "run.status" && event.status === "completed") {
        completed += 1;
        if (!event.parentRunId) answer = event;
      }
      return event.type === "conversation.idle";
    });
    [chat.lastEventId] = await Promise.all([following, send(chat, text, watching.fileIds)]);
    expectEqual("Completed runs", completed, runs);
    return { chat, sentAt, answerMs: now() - sentAt, text: answer?.text ?? "", files: answer?.files ?? [] };
  }

  return {
    client,
    newChat,
    send,
    async fanOut(fields: Partial<Fields> & { n: number }, watching: Watching = {}) {
      const orderId = randomUUID();
      const answer = await converse(order("FANOUT", { id: orderId, ...fields }), fields.n + 1, watching);
      expectEqual("The answer", answer.text, verdict(fields.n, fields.n));
      return { ...answer, orderId };
    },
    /** The agent answers by itself, in one model call. */
    async ask(fields: Partial<Fields> = {}, watching: Watching = {}) {
      const answer = await converse(order("TASK", fields), 1, watching);
      const words = answer.text.split(" ");
      expectEqual("The answer's ends", `${words[0]} ${words.at(-1)}`, opening(0) + CLOSING);
      expectEqual("The answer's words", words.length, fields.words ?? 20);
      return answer;
    },
  };
}
