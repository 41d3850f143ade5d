import { gate } from "@retinue/testing";
import { openServices } from "@retinue/workspace";
import { Client } from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { say } from "../behaviour/rig/script.ts";
import { useEngine } from "../behaviour/rig/team.ts";
import type { Chat } from "../chat/chat.ts";
import { transition } from "./transition.ts";

const newTeam = useEngine("postgres");

/** Two chats of one workspace, each with a root that no worker takes. */
async function twoChats() {
  const team = await newTeam({ worker: null });
  const agent = await team.agent("Lead", () => say("done"));
  const { services, workspaceId } = team.actor;
  const open = async () => {
    const chat = await team.chat(agent);
    return { workspaceId, conversationId: chat.id, runId: await chat.send("go") };
  };
  const [one, other] = [await open(), await open()];
  const notices = async ({ runId }: typeof one) => {
    const { rows } = await services.db.pool.query(
      `SELECT state -> 'notices' AS all FROM "Run" WHERE id = $1`,
      [runId],
    );
    return rows[0].all;
  };
  return { services, one, other, notices };
}

/** Changes something deep inside a run, and gives what the transition found there. */
const note = (text: string) => (chat: Chat) => {
  const { notices = [] } = chat.live()[0] ?? {};
  return notices.slice(0, notices.push(text) - 1);
};

it("stores the transitions of a workspace's chats in one transaction", async () => {
  const { services, one, other } = await twoChats();
  await Promise.all([transition(services, one, note("a")), transition(services, other, note("b"))]);
  const { rows } = await services.db.pool.query(`SELECT DISTINCT xmin::text FROM "Run" WHERE id = ANY ($1)`, [
    [one.runId, other.runId],
  ]);
  expect(rows).toHaveLength(1);
});

it("goes on with other chats while one is locked elsewhere, and keeps that one's order", async () => {
  const { services, one, other, notices } = await twoChats();
  const holder = await services.db.pool.connect();
  await holder.query("BEGIN");
  await holder.query(`SELECT FROM "Conversation" WHERE id = $1 FOR UPDATE`, [one.conversationId]);
  const first = transition(services, one, note("first"));
  await transition(services, other, note("a"));
  const second = transition(services, one, note("second"));
  await transition(services, other, note("b"));
  expect(await notices(one)).toEqual([]);

  await holder.query("COMMIT").finally(() => holder.release());
  await Promise.all([first, second]);
  expect([await notices(one), await notices(other)]).toEqual([
    ["first", "second"],
    ["a", "b"],
  ]);
});

it("stores nothing of a transition that fails, and each of its neighbours once", async () => {
  const { services, one, other, notices } = await twoChats();
  const unreadable = { enumerable: true, get: () => JSON.parse("{") };
  await transition(services, one, note("kept"));
  const outcomes = await Promise.allSettled([
    transition(services, one, note("before")),
    transition(services, one, (chat) => {
      note("thrown")(chat);
      throw new Error("No.");
    }),
    transition(services, other, (chat) => {
      note("refused")(chat);
      chat.row.lastEventId = 2 ** 40;
    }),
    transition(services, other, (chat) => chat.audit.push(Object.create({}, { id: unreadable }))),
    transition(services, other, note("beside")),
    transition(services, { ...one, conversationId: "gone" }, () => {}),
  ]);
  expect(outcomes.map(({ status }) => status === "fulfilled")).toEqual([
    true,
    false,
    false,
    false,
    true,
    false,
  ]);
  expect([await notices(one), await notices(other)]).toEqual([["kept", "before"], ["beside"]]);
});

it("sees what another process wrote between two of its transitions", async () => {
  const { services, one } = await twoChats();
  const elsewhere = await openServices(services.config, "worker");
  onTestFinished(() => elsewhere.close());
  await transition(services, one, note("here"));
  await transition(elsewhere, one, note("there"));
  expect(await transition(services, one, note("again"))).toEqual(["here", "there"]);
  expect(await transition(services, one, note("last"))).toEqual(["here", "there", "again"]);
});

it("does not repeat transitions whose commit may have arrived", async () => {
  const { services, one, other, notices } = await twoChats();
  const query = Client.prototype.query;
  const committed = gate();
  vi.spyOn(Client.prototype, "query").mockImplementation(function (this: Client, ...given) {
    const reply: unknown = Reflect.apply(query, this, given);
    if (given[0] !== "COMMIT") return reply;
    return Promise.resolve(reply).then(() => {
      committed.open();
      throw new Error("Connection terminated unexpectedly");
    });
  });
  const outcomes = Promise.allSettled([
    transition(services, one, note("a")),
    transition(services, other, note("b")),
  ]);
  await committed;
  vi.restoreAllMocks();
  expect((await outcomes).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect([await notices(one), await notices(other)]).toEqual([["a"], ["b"]]);
});
