import { type ChatEvent, FileRef, Integration, messageOf, Run } from "@retinue/contracts";
import { z } from "zod";
import type { Client } from "./client.ts";
import type { SeenChat } from "./evidence.ts";
import { draw } from "./seed.ts";
import { CAPS, hashOf, taskOf, UPLOAD_NAME, uploadOf } from "./workload.ts";

const WithId = z.object({ id: z.string() });
const Sent = z.object({ runId: z.string() });

export type Team = { client: Client; agentId: string };

const post = (body: object) => ({ body: JSON.stringify(body) });
const patch = (body: object) => ({ ...post(body), method: "PATCH" });

/** Gives a workspace its caps, the action that pays, and the two agents. */
export async function furnish(client: Client, paymentsUrl: string): Promise<Team> {
  async function publish(config: object): Promise<string> {
    const { id } = await client.json(WithId, "/agents", post(config));
    await client.bytes(`/agents/${id}/publish`, post({}));
    return id;
  }

  await client.bytes("/admin/limits", patch(CAPS));
  const bank = { kind: "http", name: "Bank", address: paymentsUrl };
  const { id, slug } = await client.json(Integration, "/integrations", post(bank));
  const parameters = [{ name: "chat", in: "path", type: "integer" }];
  const add = [{ name: "pay", method: "POST", path: "/pay/{chat}", parameters }];
  await client.bytes(`/integrations/${id}/actions`, patch({ add }));
  const leadId = await publish({ name: "Lead", integrations: [{ id, tools: [`${slug}__pay`] }] });
  const agentId = await publish({ name: "Coordinator", delegation: { agents: [{ id: leadId }] } });
  return { client, agentId };
}

async function converse(seed: number, { client, agentId }: Team, seen: SeenChat): Promise<void> {
  const { chat } = seen;
  /** One client in five sends things twice, as if the first reply had been lost. */
  async function repeated<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    if (draw(seed, `repeats ${chat}`, 5) === 0) await request();
    return request();
  }

  const form = new FormData();
  form.set("file", new Blob([new Uint8Array(uploadOf(seed, chat))]), UPLOAD_NAME);
  const upload = await client.json(FileRef, "/files", { body: form });
  seen.conversationId = (await client.json(WithId, "/conversations", post({ agentId }))).id;
  const path = `/conversations/${seen.conversationId}`;
  const { runId } = await repeated(() =>
    client.json(Sent, `${path}/messages`, {
      ...post({ text: taskOf(chat, "root"), fileIds: [upload.id] }),
      headers: { "idempotency-key": `chat-${chat}` },
    }),
  );

  const approvals: Promise<unknown>[] = [];
  function approve(event: ChatEvent): void {
    if (event.type !== "approval.requested") return;
    const decided = repeated(() => client.bytes(`/approvals/${event.callId}`, post({ decision: "approve" })));
    approvals.push(decided.catch((error) => (seen.failure ??= messageOf(error))));
  }
  await client.follow(`${path}/events`, seen.streams, approve);
  await Promise.all(approvals);

  const { files } = await client.json(Run, `/runs/${runId}`);
  for (const { id, name } of [upload, ...files])
    seen.files[name] = hashOf(await client.bytes(`/files/${id}/content`));
}

/** One person's chat, from the upload to the downloads. */
export async function haveChat(seed: number, team: Team, chat: number): Promise<SeenChat> {
  const seen: SeenChat = { chat, conversationId: null, streams: [], files: {}, failure: null };
  await converse(seed, team, seen).catch((error) => (seen.failure ??= messageOf(error)));
  return seen;
}
