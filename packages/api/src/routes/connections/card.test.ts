import { expect, test } from "vitest";
import { refused } from "../../test-team.ts";
import { team } from "./team.ts";

const withoutCalling = (words: string) => ({ callers: [], text: expect.stringContaining(words) });

test("only its person skips a card, and that tells every call that waits with it to do without", async () => {
  const { author, colleague, researcher, ask } = await team();
  const { decide, list } = colleague.client.connectionRequests;
  const chat = await ask(2);
  const { id } = await chat.card();
  await expect(author.client.connectionRequests.decide({ id, decision: "skip" })).rejects.toMatchObject(
    refused("not_found"),
  );
  await decide({ id, decision: "skip" });
  expect(await chat.end()).toEqual(withoutCalling("chose not to connect CRM"));
  expect((await list({})).items).toMatchObject([{ status: "denied" }, { status: "denied" }]);

  const direct = await colleague.client.conversations.create({ agentId: researcher });
  const next = await ask(1, direct.id);
  await next.card();
  await colleague.client.conversations.send({ id: next.id, text: "Leave the CRM out" });
  expect(await next.end()).toEqual(withoutCalling("They wrote: Leave the CRM out"));
});

test("a card that expires, or is voided by a stop, makes no call when the person connects later", async () => {
  const { api, colleague, ask } = await team();
  const { decide } = colleague.client.connectionRequests;
  const forgotten = await ask();
  const expired = await forgotten.card();
  expect(Date.parse(expired.expiresAt) - Date.parse(expired.createdAt)).toBe(7 * 24 * 3600 * 1000);
  const { prisma } = api.services.db;
  const due = { where: { workspaceId: colleague.actor.workspaceId }, data: { dueAt: new Date(0) } };
  await prisma.wait.updateMany({ ...due, where: { ...due.where, id: expired.id } });
  await prisma.run.updateMany({ ...due, where: { ...due.where, id: expired.runId } });
  expect(await forgotten.end()).toEqual(withoutCalling("The request to connect expired"));

  const stopped = await ask();
  const voided = await stopped.card();
  await colleague.client.conversations.cancel({ id: stopped.id });

  await colleague.signIn("second-account");
  expect(await decide({ id: expired.id, decision: "retry" })).toMatchObject({ status: "expired" });
  expect(await decide({ id: voided.id, decision: "retry" })).toMatchObject({ status: "void" });
  expect((await stopped.end()).callers).toEqual([]);
  expect(await colleague.client.runs.get({ id: voided.runId })).toMatchObject({ status: "cancelled" });
});

test("an approved call goes on with that approval, even if the person connects just before it begins to wait", async () => {
  const { colleague, ask, choose, beforeStoring } = await team();
  const { approvals, connectionRequests, conversations } = colleague.client;
  await choose({ use: "default" }, "ask");
  await beforeStoring(
    (run, step) => run === "Researcher" && step === "intent",
    () => colleague.signIn("second-account"),
  );
  const chat = await ask();
  await expect.poll(async () => (await approvals.list({})).items).toHaveLength(1);
  await conversations.approveAll({ id: chat.id });
  expect((await chat.end()).callers).toEqual(["second-account"]);
  expect((await connectionRequests.list({})).items).toMatchObject([{ status: "done" }]);
});

test("a card does not outlast its integration, or the person's access to it", async () => {
  const { admin, integrationId: id, ask } = await team();
  const restrict = (restricted: boolean) =>
    admin.client.integrations.update({ id, audience: { restricted, allowedIds: [] } });
  const first = await ask();
  await first.card();
  await restrict(true);
  expect(await first.end()).toEqual(withoutCalling("restricted to other people"));

  await restrict(false);
  const second = await ask();
  await second.card();
  await admin.client.integrations.delete({ id });
  expect(await second.end()).toEqual(withoutCalling("was deleted"));
});
