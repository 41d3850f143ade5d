import { expect, test } from "vitest";
import { refused, testTeam } from "../test-team.ts";

test("a template is private until it is shared, and the server fills it into a message", async () => {
  const { author, colleague, audited } = await testTeam();
  const { templates } = author.client;
  const { id, variables, updatedAt } = await templates.create({
    name: "Reminder",
    text: "Ask {{顧客}} for 100% by {{day}}.",
  });
  expect(variables).toEqual(["顧客", "day"]);
  await templates.create({ name: "Other", text: "100 words" });
  expect((await templates.list({ search: "100%" })).items).toMatchObject([{ id }]);

  const chat = await colleague.chat();
  const send = (values: Record<string, string>, key = "") =>
    colleague.call(`POST /conversations/${chat}/messages`, {
      json: { text: "Be kind.", template: { id, values } },
      headers: { "idempotency-key": key },
    });
  const values = { 顧客: "{{day}} $&", day: "Friday" };
  expect((await colleague.client.templates.list({})).items).toEqual([]);
  expect((await send(values)).status).toBe(404);

  await templates.update({ id, updatedAt, audience: { restricted: true, allowedIds: [colleague.id] } });
  await expect(templates.update({ id, updatedAt, text: "Stale" })).rejects.toMatchObject(refused("conflict"));
  await expect(colleague.client.templates.delete({ id })).rejects.toMatchObject(refused("forbidden"));
  expect(await (await send({})).json()).toEqual({
    code: "invalid_input",
    message: "template: Fill in “顧客”, “day”.",
  });
  const first = await (await send(values, "key")).json();
  expect((await send({ ...values, day: "Monday" }, "key")).status).toBe(409);
  await templates.delete({ id });
  expect(await (await send(values, "key")).json()).toEqual(first);
  expect((await colleague.client.conversations.messages({ id: chat })).items).toMatchObject([
    { text: "Ask {{day}} $& for 100% by Friday.\n\nBe kind.", agentName: "Lead" },
  ]);
  expect((await audited(id)).map(({ action }) => action)).toEqual([
    "template.created",
    "template.changed",
    "template.deleted",
  ]);
});

test("a message goes only to a published agent that the person may use, and never from a builder chat", async () => {
  const { api, author, colleague } = await testTeam();
  const { conversations, agents } = colleague.client;
  const id = await colleague.chat();
  const send = (agentId: string) => conversations.send({ id, text: "Hi", agentId });
  const agentId = await author.published({ name: "Guest" });

  await expect(send(agentId)).rejects.toMatchObject(refused("not_found"));
  await expect(send((await agents.create({ name: "Draft" })).id)).rejects.toMatchObject(
    refused("not_published"),
  );
  await author.share(agentId, colleague.id, "user");
  await send(agentId);
  expect((await conversations.messages({ id })).items).toMatchObject([{ agentId, agentName: "Guest" }]);

  await api.services.db.prisma.conversation.updateMany({
    where: { workspaceId: colleague.actor.workspaceId, id },
    data: { purpose: "builder" },
  });
  await expect(send(agentId)).rejects.toMatchObject(refused("invalid_input", "Only its own agent"));
});
