import { randomUUID } from "node:crypto";
import { expectEqual } from "../bench.ts";
import { order, UPLOAD_NAME } from "../model/script.ts";
import type { Chat, Team } from "../site/team.ts";

const PACED = { rate: 20, words: 30 };

async function expectFiles({ client }: Team, files: { id: string; name: string }[], contents: string[]) {
  const found = await Promise.all(files.map(({ id }) => client.call("GET", `/files/${id}/content`)));
  expectEqual("The answer's files", found.sort().join("|"), contents.join("|"));
}

async function withFiles(team: Team, chat: Chat): Promise<void> {
  const content = `${randomUUID()}\n`.repeat(500);
  const fileIds = [await team.client.upload(UPLOAD_NAME, content)];
  const { files } = await team.fanOut({ n: 2, each: "COPY" }, { chat, fileIds });
  await expectFiles(team, files, [`${content}0\n`, `${content}1\n`]);
}

async function withApprovals(team: Team, chat: Chat): Promise<void> {
  const approvals: Promise<string>[] = [];
  const { files, orderId } = await team.fanOut(
    { n: 2, each: "WRITE" },
    {
      chat,
      onEvent({ type, callId }) {
        if (type !== "approval.requested") return;
        const approval = team.client.call("POST", `/approvals/${callId}`, { decision: "approve" });
        // Its failure is reported below, or as a chat that is stuck.
        approval.catch(() => {});
        approvals.push(approval);
      },
    },
  );
  expectEqual("Approvals", (await Promise.all(approvals)).length, 2);
  await expectFiles(team, files, [orderId, orderId]);
}

async function expectEnd(team: Team, chat: Chat, after: number, expected: string): Promise<void> {
  let rootStatus: string | undefined;
  await team.client.follow(chat.id, after, ({ type, status, parentRunId }) => {
    if (type === "run.status" && !parentRunId) rootStatus = status;
    return type === "conversation.idle";
  });
  expectEqual("The run's end", rootStatus, expected);
}

async function stopped(team: Team, chat: Chat): Promise<void> {
  await team.send(chat, order("FANOUT", { n: 3, ...PACED, words: 2000 }));
  const after = await team.client.follow(
    chat.id,
    0,
    ({ type, text }) => type === "text.delta" && /@/.test(text ?? ""),
  );
  await team.client.call("POST", `/conversations/${chat.id}/cancel`, {});
  await expectEnd(team, chat, after, "cancelled");
}

async function dropped(team: Team, chat: Chat): Promise<void> {
  await team.send(chat, order("TASK", PACED));
  const after = await team.client.follow(
    chat.id,
    0,
    ({ type }) => type === "text.delta" || type === "attempt.ended",
  );
  await expectEnd(team, chat, after, "completed");
}

async function followedUp(team: Team, chat: Chat): Promise<void> {
  await team.fanOut({ n: 5, ...PACED }, { chat });
  await team.ask({}, { chat });
}

const KINDS = [withFiles, withApprovals, stopped, dropped, followedUp];

/** Each kind of chat in turn. It is deleted when it has been checked. */
export async function holdChat(team: Team, serial: number): Promise<void> {
  const chat = await team.newChat();
  await KINDS[serial % KINDS.length]?.(team, chat);
  await team.client.call("DELETE", `/conversations/${chat.id}`);
}
