import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { testPeople } from "../routes/people/test-people.ts";

/** Nothing more is read, so only a failure settles `closed`. */
async function begun(pending: Promise<Response>) {
  const response = await pending;
  expect(response.status).toBe(200);
  const reader = response.body?.getReader();
  return { outcome: reader?.closed.catch((error: unknown) => error) };
}

const LOST = { code: "forbidden" };

test("an export fails when its asker is demoted, revoked, removed or suspended, and others go on", async () => {
  const { owner, join, prisma, workspaceId } = await testPeople();
  const [asker, admin, operator] = [await join("owner"), await join("admin"), await join("member")];
  const [whole, suspended] = [
    await owner.call("GET /admin/audit/export"),
    await begun(owner.call("GET /admin/workspace/export")),
  ];

  const archive = await begun(asker.call("GET /admin/workspace/export"));
  await owner.client.members.update({ id: asker.id, role: "admin" });
  expect(await archive.outcome).toMatchObject(LOST);

  const usage = await begun(asker.call("GET /admin/usage/export"));
  await owner.client.keys.revoke({ id: asker.actor.key?.id ?? "" });
  expect(await usage.outcome).toMatchObject(LOST);

  const audit = await begun(admin.call("GET /admin/audit/export"));
  await owner.client.members.remove({ id: admin.id });
  expect(await audit.outcome).toMatchObject(LOST);
  expect(await whole.text()).toContain("Time (UTC)");

  await prisma.user.update({ where: { id: operator.id }, data: { operator: true } });
  await operator.browser.client.operator.suspend({ id: workspaceId });
  expect(await suspended.outcome).toMatchObject(LOST);
});

test.for(["unshared", "deleted"])("a reader's download fails when the chat is %s", async (how) => {
  const { owner, join } = await testPeople();
  const file = await owner.upload("data.bin", randomBytes(500_000));
  const id = await owner.chat();
  await owner.client.conversations.send({ id, text: "Read it", fileIds: [file.id] });
  await owner.client.conversations.update({ id, shared: true });
  const download = await begun((await join("member")).call(`GET /files/${file.id}/content`));
  if (how === "deleted") await owner.client.conversations.delete({ id });
  else await owner.client.conversations.update({ id, shared: false });
  expect(await download.outcome).toMatchObject(LOST);
});
