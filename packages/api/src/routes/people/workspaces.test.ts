import { WORKSPACE_HEADER } from "@retinue/contracts";
import { expect, test } from "vitest";
import { failure } from "../../test-api.ts";
import { statuses, testPeople } from "./test-people.ts";

test("a session acts in the workspace that it names, and a key only in its own", async () => {
  const { owner, tenant, caller, workspaceId } = await testPeople();
  const secondId = (await tenant("owner@example.com")).actor.workspaceId;
  const foreignId = (await tenant("stranger@example.com")).actor.workspaceId;
  const cookie = owner.actor.userId;
  const browser = caller({ cookie });
  const tab = (id: string) => caller({ cookie, [WORKSPACE_HEADER]: id }).client;

  for (const id of [workspaceId, secondId]) {
    await browser.client.profile.openWorkspace({ id });
    expect((await browser.client.workspace.me()).workspace.id).toBe(id);
  }
  await tab(workspaceId).agents.create({ name: "In the first" });
  expect((await tab(secondId).agents.list({})).items).toEqual([]);
  expect(await (await browser.call(`GET /agents?workspace=${workspaceId}`)).json()).toMatchObject({
    items: [{ name: "In the first" }],
  });

  expect(
    await statuses(
      browser.call(`GET /me?workspace=${foreignId}`),
      browser.call("GET /me?workspace=%00"),
      browser.call(`POST /workspaces/${foreignId}/open`),
      owner.call(`GET /me?workspace=${secondId}`),
      owner.call(`POST /workspaces/${secondId}/open`),
    ),
  ).toEqual([404, 404, 404, 404, 404]);
  expect((await owner.client.profile.get()).workspaces).toMatchObject([{ id: workspaceId }]);
});

test("a further workspace takes open sign-up or the operator, and gets the default tier", async () => {
  const { join, prisma } = await testPeople();
  const [member, operator] = [await join("member"), await join("member")];
  await prisma.user.update({ where: { id: operator.id }, data: { operator: true } });
  const further = { json: { name: "Further" } };
  expect(await failure(member.browser.call("POST /workspaces", further))).toMatch(/^403 .*operator/);
  expect(
    await statuses(
      operator.browser.call("POST /workspaces", further),
      operator.call("POST /workspaces", further),
    ),
  ).toEqual([200, 403]);

  await operator.browser.client.operator.updateSettings({ openSignUp: true, defaultTierId: "starter" });
  expect((await member.browser.client.profile.get()).canCreateWorkspace).toBe(true);
  const { workspaceId } = await member.browser.client.profile.createWorkspace({ name: "Further" });
  expect(await member.browser.client.workspace.me()).toMatchObject({
    role: "owner",
    workspace: { id: workspaceId, tier: { id: "starter" } },
  });
});

test("a suspended workspace says whom to ask, while the profile still works", async () => {
  const { owner, prisma, workspaceId } = await testPeople();
  await prisma.workspace.update({ where: { id: workspaceId }, data: { suspendedAt: new Date() } });
  expect(await failure(owner.call("GET /agents"))).toMatch(/^403 .*suspended.*operator/);
  expect(await owner.client.profile.update({ name: " Test Owner ", timeZone: "Asia/Tokyo" })).toMatchObject({
    user: { name: "Test Owner", timeZone: "Asia/Tokyo" },
    workspaces: [{ suspended: true }],
  });
  for (const json of [{ timeZone: "Mars/Base" }, { timeZone: "" }, { name: " " }, { operator: true }]) {
    expect(await failure(owner.call("PATCH /profile", { json }))).toMatch(/^400/);
  }
});
