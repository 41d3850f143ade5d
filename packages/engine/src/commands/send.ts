import { type RunSetup, schemaProblem } from "@retinue/agent";
import { knownTimeZone, type NewMessage, RetinueError, withInput } from "@retinue/contracts";
import { type Actor, chatAgent, defaultModel, storedFiles } from "@retinue/workspace";
import { z } from "zod";
import { acceptMessage } from "../chat/messages.ts";
import type { ChatKey } from "../store/read-chat.ts";
import { transition } from "../store/transition.ts";
import { ownChat } from "./ownership.ts";

const FileIds = z.array(z.object({ id: z.string() }).transform((file) => file.id));

async function sentBefore(
  actor: Actor,
  key: ChatKey,
  message: NewMessage,
  idempotencyKey: string | undefined,
) {
  if (idempotencyKey === undefined) return null;
  const earlier = await actor.services.db.prisma.message.findFirst({
    where: { workspaceId: key.workspaceId, conversationId: key.conversationId, idempotencyKey },
    select: { runId: true, text: true, files: true },
  });
  if (!earlier) return null;
  const fileIds = [...new Set(message.fileIds)];
  if (earlier.text !== message.text || FileIds.parse(earlier.files).join() !== fileIds.join()) {
    throw new RetinueError(
      "conflict",
      "This Idempotency-Key was used for another message. Use a new key for each.",
    );
  }
  return { runId: earlier.runId };
}

/** Stores the message before anything can fail for want of a worker or a model, so it is never lost. */
export async function sendMessage(
  actor: Actor,
  conversationId: string,
  message: NewMessage,
  idempotencyKey?: string,
  only: Pick<RunSetup, "stopsAtRouting"> = {},
): Promise<{ runId: string }> {
  const { input, fileIds, replaces } = message;
  const text = withInput(message.text, input);
  const chat = await ownChat(actor, conversationId);
  if (text.trim() === "" && fileIds.length === 0) {
    throw new RetinueError("invalid_input", "Write a message or attach a file.");
  }

  try {
    const [agent, files, workspaceModel] = await Promise.all([
      chatAgent(actor, chat),
      fileIds.length > 0 ? storedFiles(actor, [...new Set(fileIds)]) : [],
      defaultModel(actor),
    ]);
    const { inputSchema } = agent.config;
    const problem = input && inputSchema && schemaProblem(inputSchema, input);
    if (problem) throw new RetinueError("invalid_input", `input: ${problem}`);
    const setup = {
      ...only,
      model: agent.config.model ?? workspaceModel,
      person: { name: actor.name, timeZone: knownTimeZone(message.timeZone, actor.timeZone) },
      chatFiles: true,
      parentConversation: false,
      toolScope: null,
      siblings: [],
      siblingCount: 0,
    };
    const incoming = { text, files, replaces, agent, setup, idempotencyKey: idempotencyKey ?? null };
    return { runId: await transition(actor.services, chat, (locked) => acceptMessage(locked, incoming)) };
  } catch (error) {
    // The unique key decides between a message and its repeat, however close together they come.
    const first = await sentBefore(actor, chat, { ...message, text }, idempotencyKey);
    if (first) return first;
    throw error;
  }
}
