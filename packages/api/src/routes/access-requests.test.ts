import { startMailServer } from "@retinue/testing/mail";
import { expect, onTestFinished, test } from "vitest";
import { refused, testTeam } from "../test-team.ts";

async function asked() {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const team = await testTeam(mail.env);
  const { author, reader } = team;
  const id = await author.published({ name: "Payroll" });
  await Promise.all([1, 2, 3].map(() => reader.client.accessRequests.create({ id, note: "For the close" })));
  const pending = async () => (await author.client.accessRequests.list({ status: "pending" })).items;
  const [request] = await pending();
  const subjectsTo = (email: string) =>
    mail.messages.filter(({ to }) => to === email).map(({ subject }) => subject);
  return { ...team, id, requestId: request?.id ?? "", pending, mail, subjectsTo };
}

test("a request reaches the agent's owners once, and granting it gives access and tells the asker", async () => {
  const { admin, author, colleague, reader, id, requestId, pending, mail, subjectsTo, audited } =
    await asked();
  expect(await pending()).toMatchObject([
    { agent: { name: "Payroll" }, subject: { id: reader.id }, note: "For the close" },
  ]);
  expect(await reader.client.sharing.access({ id })).toEqual({ canUse: false, request: "pending" });
  await expect.poll(() => subjectsTo(author.email)).toEqual(["Test Reader asks for access to Payroll"]);
  expect(mail.messages[0]?.text).toMatch(/For the close\s+.*http.*\/inbox/);

  await author.share(id, colleague.id, "editor");
  for (const { client } of [admin, colleague, reader]) {
    expect((await client.accessRequests.list({})).items).toEqual([]);
    await expect(client.accessRequests.decide({ id: requestId, decision: "grant" })).rejects.toMatchObject(
      refused("not_found"),
    );
  }

  await author.client.accessRequests.decide({ id: requestId, decision: "grant" });
  expect(await reader.client.accessRequests.create({ id })).toEqual({ canUse: true, request: null });
  expect(await pending()).toEqual([]);
  await expect.poll(() => subjectsTo(reader.email)).toEqual(["Access to Payroll was granted"]);
  expect((await audited(id)).filter(({ action }) => action.startsWith("access."))).toMatchObject([
    { action: "access.requested", actorName: "Test Reader" },
    { action: "access.granted", actorName: "Test Author" },
  ]);
});

test("a declined request gives no access, and can be made again", async () => {
  const { author, reader, id, requestId, subjectsTo } = await asked();
  await author.client.accessRequests.decide({ id: requestId, decision: "decline" });
  expect(await reader.client.sharing.access({ id })).toEqual({ canUse: false, request: "declined" });
  await expect.poll(() => subjectsTo(reader.email)).toEqual(["Access to Payroll was declined"]);
  expect(await reader.client.accessRequests.create({ id })).toEqual({ canUse: false, request: "pending" });

  const first = await author.client.accessRequests.list({ limit: 1 });
  const second = await author.client.accessRequests.list({ limit: 1, cursor: first.nextCursor ?? "" });
  expect([...first.items, ...second.items].map(({ status }) => status)).toEqual(["pending", "declined"]);
});

test("of a grant and a decline at once, one holds and the other is a conflict", async () => {
  const { author, reader, id, requestId } = await asked();
  const outcomes = await Promise.allSettled(
    (["grant", "decline"] as const).map((decision) =>
      author.client.accessRequests.decide({ id: requestId, decision }),
    ),
  );
  expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: refused("conflict") },
  ]);
  expect((await reader.client.sharing.access({ id })).canUse).toBe(outcomes[0]?.status === "fulfilled");
});

test("a request settles by itself when a share or a group gives the access", async () => {
  const { admin, author, colleague, reader, id, pending, group, subjectsTo } = await asked();
  await colleague.client.accessRequests.create({ id });
  await author.share(id, reader.id, "editor");
  await expect.poll(() => subjectsTo(reader.email)).toEqual(["Access to Payroll was granted"]);

  const groupId = await group("Finance", []);
  await author.share(id, groupId, "user");
  expect(await pending()).toMatchObject([{ subject: { id: colleague.id } }]);
  await admin.client.groups.update({ id: groupId, add: [colleague.id] });
  expect(await pending()).toEqual([]);
  await expect.poll(() => subjectsTo(colleague.email)).toEqual(["Access to Payroll was granted"]);
});

test("a request is made while the mail server is down, and goes when its agent does", async () => {
  const { author, colleague, id, pending, mail } = await asked();
  await mail.close();
  await colleague.client.accessRequests.create({ id });
  expect(await pending()).toHaveLength(2);
  await author.client.agents.delete({ id });
  expect(await pending()).toEqual([]);
});
