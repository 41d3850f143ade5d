import type { ServerResponse } from "node:http";
import type { NewWebhook } from "@retinue/contracts";
import { deliverWebhooks, stopWebhooks } from "@retinue/engine";
import type { Script } from "@retinue/testing";
import { startMailServer } from "@retinue/testing/mail";
import { type Responder, startHttpServer } from "@retinue/testing/web";
import { issueResetUrl, openServices, setPassword } from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { ORIGIN, testApi } from "../test-api.ts";
import { calling, refused } from "../test-team.ts";

const Headers = z.object({
  "webhook-id": z.string(),
  "webhook-timestamp": z.string(),
  "webhook-signature": z.string(),
});

const script: Script = ({ task, toolResults }) => {
  if (toolResults.length > 0 || task === "Hello") return { text: "Private answer: 42 € 🙂" };
  if (task.includes("Long")) return { text: "y".repeat(9000) };
  const agent_id = /^Ask (\w+)/.exec(task)?.[1];
  const call = agent_id
    ? { name: "invoke_agent", arguments: { agent_id, prompt: "Private task" } }
    : { name: "bash", arguments: { command: "echo Private" } };
  return { calls: [call] };
};

async function setUp(respond: Responder, env: Record<string, string> = {}) {
  const receiver = await startHttpServer(respond);
  onTestFinished(() => receiver.close());
  const api = await testApi(script, { RETINUE_ALLOW_PRIVATE_ADDRESSES: "true", ...env });
  const { services, owner } = api;
  onTestFinished(() => stopWebhooks(services));
  const sql = (text: string) => services.db.pool.query(text);

  async function endpoint(name: string, settings: Partial<NewWebhook> = {}, { client } = owner) {
    const { id, secret } = await client.webhooks.create({
      name,
      url: `${receiver.url}/${name}`,
      ...settings,
    });
    const log = async () => (await client.webhooks.deliveries({ id })).items;
    const requests = () => receiver.requests.filter(({ target }) => target === `/${name}`);
    return {
      id,
      secret,
      log,
      requests,
      get: () => client.webhooks.get({ id }),
      verified: (key = secret) =>
        requests().map(({ body, headers }) => new Webhook(key).verify(body, Headers.parse(headers))),
      /** Sends what is due, until the log, latest first, is as expected. */
      until: (expected: object[]) =>
        expect.poll(() => deliverWebhooks(services).then(log)).toMatchObject(expected),
    };
  }
  async function say(id: string) {
    await owner.client.conversations.send({ id, text: "Hello" });
    await owner.idle(id);
  }
  async function person(role: "admin" | "member") {
    const { actor, apiKey } = await createTestMember(services, owner.actor.workspaceId, { role });
    return { actor, apiKey, ...api.caller({ authorization: `Bearer ${apiKey}` }) };
  }
  return { api, services, owner, client: owner.client, sql, endpoint, say, person };
}

const ok: Responder = () => ({ status: 204 });
const DELIVERED = { status: "delivered" };
const attempts = (...statuses: (number | null)[]) => statuses.map((status) => ({ status }));

test("each endpoint hears, signed, of what its person may know and its filters let through", async () => {
  const { api, services, owner, client, sql, endpoint, say, person } = await setUp(ok);
  const [admin, member] = [await person("admin"), await person("member")];
  const checker = await owner.published({ name: "Checker", approvals: { bash: "ask" } });
  const chat = await owner.chat({ name: "Lead", ...calling(checker) });
  const { agentId: lead } = await client.conversations.get({ id: chat });
  const own = await endpoint("own");
  const deep = await endpoint("deep", { subagents: true, events: ["run.ended"], agentIds: [checker] });
  const under = await endpoint("under", { events: ["approval.needed"], agentIds: [lead] });
  const all = await endpoint("all", { scope: "workspace" }, admin);
  const deaf = [
    await endpoint("admins-own", {}, admin),
    await endpoint("members", {}, member),
    await endpoint("tenants", { scope: "workspace" }, await api.tenant("other@example.com")),
    await endpoint("roots", { events: ["run.ended"], agentIds: [checker] }),
  ];
  await expect(endpoint("no", { scope: "workspace" }, member)).rejects.toMatchObject(refused("forbidden"));

  const { runId } = await client.conversations.send({ id: chat, text: `Ask ${checker} in Private` });
  await under.until([DELIVERED]);
  const { approvalId } = z
    .object({ data: z.object({ approvalId: z.string() }) })
    .parse(under.verified()[0]).data;
  await client.approvals.decide({ id: approvalId, decision: "deny" });
  await owner.idle(chat);
  await own.until([DELIVERED, DELIVERED]);
  await all.until([DELIVERED, DELIVERED]);
  await deep.until([DELIVERED]);

  const { workspaceId, userId } = owner.actor;
  const chatUrl = `${services.config.publicUrl}/chat/${chat}?workspace=${workspaceId}`;
  const asked = { approvalId, tool: "bash", parentRunId: runId, agent: { id: checker, name: "Checker" } };
  const ended = { runId, status: "completed", agent: { id: lead, name: "Lead" }, person: { id: userId } };
  const call = { path: ["Lead", "Checker"], arguments: { command: "echo Private" }, chatUrl };
  expect(own.verified()).toMatchObject([
    { type: "approval.needed", data: { ...asked, content: call } },
    { type: "run.ended", data: { ...ended, content: { text: "Private answer: 42 € 🙂", chatUrl } } },
  ]);
  expect(all.verified()).toMatchObject([{ data: asked }, { data: ended }]);
  expect(JSON.stringify(all.verified())).not.toContain("Private");
  expect(deep.verified()).toMatchObject([{ data: { parentRunId: runId, agent: { id: checker } } }]);
  expect(() => own.verified(all.secret)).toThrow("No matching signature");
  for (const { log } of deaf) expect(await log()).toEqual([]);

  const page = await client.webhooks.deliveries({ id: own.id, limit: 1 });
  const rest = await client.webhooks.deliveries({ id: own.id, cursor: page.nextCursor ?? "" });
  expect([...rest.items, ...page.items].map(({ id, body }) => [id, body])).toEqual(
    own.requests().map(({ headers, body }) => [headers["webhook-id"], body]),
  );

  // A test chat tells nobody; nor does any chat tell a former admin, or an address whose key has ended.
  await say((await client.conversations.create({ agentId: lead, draft: true })).id);
  expect(await own.log()).toHaveLength(2);
  await client.members.update({ id: admin.actor.userId, role: "member" });
  const key = await client.keys.create({ name: "Script" });
  const { webhooks } = api.caller({ authorization: `Bearer ${key.apiKey}` }).client;
  const keyed = await webhooks.create({ name: "Keyed", url: (await own.get()).url });
  for (const enabled of [false, true]) await client.webhooks.update({ id: keyed.id, enabled });
  await client.keys.revoke({ id: key.id });
  await say((await client.conversations.create({ agentId: lead })).id);
  expect(await own.log()).toHaveLength(3);
  expect(await all.get()).toMatchObject({ offReason: "not_admin" });
  await expect(all.log()).rejects.toMatchObject(refused("forbidden"));
  expect((await sql(`SELECT FROM "WebhookDelivery" WHERE "endpointId" = '${all.id}'`)).rowCount).toBe(2);
  expect(await client.webhooks.get({ id: keyed.id })).toMatchObject({ offReason: "key_ended" });
  expect((await client.webhooks.deliveries({ id: keyed.id })).items).toEqual([]);
  expect(await client.webhooks.update({ id: keyed.id, enabled: true })).toMatchObject({ offReason: null });

  await client.conversations.delete({ id: chat });
  expect((await sql(`SELECT FROM "WebhookDelivery"`)).rowCount).toBe(1);
});

test("a failure is retried with the same id and body, until the endpoint is turned off and its person told", async () => {
  const mail = await startMailServer();
  onTestFinished(() => mail.close());
  let answer: ReturnType<Responder> = {
    status: 503,
    headers: { "retry-after": "600" },
    body: "\0€".repeat(9000),
  };
  const { services, owner, client, sql, endpoint, say } = await setUp(() => answer, mail.env);
  const hook = await endpoint("hook");
  const { id } = hook;
  const makeDue = () =>
    sql(`UPDATE "WebhookEndpoint" SET "restsUntil" = NULL;
         UPDATE "WebhookDelivery" SET "dueAt" = now() WHERE status = 'pending'`);
  const chat = await owner.chat();
  await say(chat);
  await hook.until([{ status: "pending", attempts: [{ status: 503, reply: "\uFFFD€".repeat(250) }] }]);
  const [first] = await hook.log();
  const waitMs = Date.parse(first?.nextAttemptAt ?? "") - Date.parse(first?.attempts[0]?.at ?? "");
  expect(waitMs).toBeGreaterThanOrEqual(600_000);

  // The pause that it asked for holds for the next event too.
  await say(chat);
  await deliverWebhooks(services);
  expect(await hook.log()).toMatchObject([{ body: null, attempts: [] }, { attempts: attempts(503) }]);

  await client.conversations.update({ id: chat, title: "Renamed" });
  answer = { status: 307, headers: { location: "/elsewhere" } };
  await makeDue();
  const redirected = { status: 307, problem: expect.stringContaining("Redirects are not followed") };
  await hook.until([{ attempts: [redirected] }, { attempts: attempts(503, 307) }]);

  answer = { status: 500 };
  await sql(`UPDATE "WebhookEndpoint" SET "failingSince" = now() - interval '76 hours';
    UPDATE "WebhookDelivery" SET "dueAt" = now() + interval '1 hour';
    UPDATE "WebhookDelivery" SET failures = 9, "dueAt" = now() WHERE id = '${first?.id}'`);
  await hook.until([{ status: "failed" }, { status: "failed", attempts: attempts(503, 307, 500) }]);
  expect(await hook.get()).toMatchObject({ offReason: "failing" });
  await expect.poll(() => mail.messages).toMatchObject([{ text: expect.stringContaining("three days") }]);
  await expect(client.webhooks.test({ id })).rejects.toMatchObject(refused("conflict", "three days"));
  await say(chat);

  answer = { status: 200 };
  expect(await client.webhooks.update({ id, enabled: true })).toMatchObject({ failingSince: null });
  expect(await client.webhooks.resendFailed({ id })).toEqual({ count: 2 });
  await hook.until([DELIVERED, DELIVERED]);
  const repeats = hook.requests().filter(({ headers }) => headers["webhook-id"] === first?.id);
  expect(repeats.map(({ body }) => body)).toEqual(Array(4).fill(first?.body));
  expect(hook.verified()).toHaveLength(6);

  answer = { status: 410 };
  await client.webhooks.resend({ id: first?.id ?? "" });
  await hook.until([DELIVERED, { status: "failed", nextAttemptAt: null }]);
  expect(await hook.get()).toMatchObject({ offReason: "gone" });
  await expect.poll(() => mail.messages[1]?.text).toContain("410 Gone");

  await sql(
    `UPDATE "WebhookDelivery" SET "createdAt" = now() - interval '31 days' WHERE id = '${first?.id}'`,
  );
  await stopWebhooks(services);
  await hook.until([DELIVERED]);
});

test("two workers send each delivery once, past an endpoint that hangs, and take over each other's", async () => {
  const hanging: ServerResponse[] = [];
  const { api, services, client, sql, endpoint } = await setUp(({ target }, response) =>
    target === "/slow" && hanging.push(response) <= 2 ? undefined : { status: 200 },
  );
  await api.worker?.stop();
  const second = await openServices(services.config, "test");
  onTestFinished(() => stopWebhooks(second).then(() => second.close()));
  const [slow, quick] = [await endpoint("slow"), await endpoint("quick")];
  await client.webhooks.test({ id: slow.id });
  await deliverWebhooks(second);
  await expect.poll(() => hanging).toHaveLength(1);

  for (let count = 0; count < 20; count++) await client.webhooks.test({ id: quick.id });
  await Promise.all([services, second, services, second].map(deliverWebhooks));
  await quick.until(Array(20).fill(DELIVERED));
  expect(quick.requests()).toHaveLength(20);
  expect(hanging).toHaveLength(1);

  // One that stops hands its delivery over at once; one that froze loses it with its lease, and decides nothing.
  await stopWebhooks(second);
  await deliverWebhooks(second);
  await expect.poll(() => hanging).toHaveLength(2);
  await sql(`UPDATE "WebhookDelivery" SET "dueAt" = now() WHERE status = 'pending'`);
  await slow.until([DELIVERED]);
  hanging[1]?.writeHead(500).end();
  await slow.until([{ ...DELIVERED, attempts: attempts(200, 500) }]);
});

test("a chat does not wait for an endpoint that is being deleted, and passes over no other", async () => {
  const { services, owner, endpoint, say } = await setUp(ok);
  const [deleted, changed] = [await endpoint("deleted"), await endpoint("changed")];
  const other = await services.db.pool.connect();
  try {
    await other.query(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0;
      DELETE FROM "WebhookEndpoint" WHERE id = '${deleted.id}';
      UPDATE "WebhookEndpoint" SET "failingSince" = now() WHERE id = '${changed.id}'`);
    await say(await owner.chat());
  } finally {
    await other.query("COMMIT").finally(() => other.release());
  }
  await changed.until([DELIVERED]);
  expect(deleted.requests()).toEqual([]);
});

test("the first proof of an email address stops the webhooks and triggers of whoever registered it", async () => {
  const { api, services, owner, sql, endpoint, person } = await setUp(ok);
  const { userId } = owner.actor;
  const session = (version: number) => api.caller({ cookie: `${userId} ${version}`, origin: ORIGIN });
  await sql(`UPDATE "User" SET "passwordHash" = 'earlier', "emailProvenAt" = NULL, "sessionVersion" = 0`);
  const earlier = { ...owner, ...session(0) };
  const [hook, others] = [
    await endpoint("hook", {}, earlier),
    await endpoint("others", {}, await person("member")),
  ];
  const trigger = { agentId: await owner.published({ name: "Lead" }), name: "Report", message: "Hello" };
  const called = await earlier.client.triggers.create({ ...trigger, kind: "webhook" });
  const schedule = { cron: "0 9 1 1 *", timeZone: "UTC" };
  await earlier.client.triggers.create({ ...trigger, kind: "schedule", schedule });

  const link = await issueResetUrl(services, "owner@example.com");
  await setPassword(services, link.split(/[/=#]/).at(-1) ?? "", "a new and long password");
  const { sessionVersion } = await services.db.prisma.user.findUniqueOrThrow({ where: { id: userId } });
  const { client, idle } = session(sessionVersion);
  const chat = await client.conversations.create({ agentId: trigger.agentId });
  await client.conversations.send({ id: chat.id, text: "Hello" });
  await idle(chat.id);
  expect((await client.webhooks.deliveries({ id: hook.id })).items).toEqual([]);
  expect(await client.webhooks.get({ id: hook.id })).toMatchObject({ offReason: "email_proven" });
  expect(await others.get()).toMatchObject({ offReason: null });
  const paused = { reason: expect.stringContaining("proved their email address") };
  expect((await client.triggers.list({})).items).toMatchObject([{ paused }, { paused }]);
  const stored = await services.db.prisma.trigger.findMany({
    where: { workspaceId: owner.actor.workspaceId },
  });
  expect(stored.map(({ nextRunAt }) => nextRunAt)).toEqual([null, null]);
  const secrets = stored.flatMap(({ encryptedSecret }) => encryptedSecret ?? []);
  expect(secrets.map((each) => services.cipher.decrypt(each) === called.secret)).toEqual([false]);
  expect(await client.webhooks.update({ id: hook.id, enabled: true })).toMatchObject({ offReason: null });
});

test("a trigger's owner hears of its chat, with a long answer cut and marked", async () => {
  const { owner, client, endpoint } = await setUp(ok);
  const hook = await endpoint("hook");
  const agentId = await owner.published({ name: "Lead" });
  const { id } = await client.triggers.create({ agentId, kind: "webhook", name: "Report", message: "Long" });
  await client.triggers.run({ id });
  await hook.until([DELIVERED]);
  const content = { text: `${"y".repeat(7999)}…`, truncated: true };
  expect(hook.verified()).toMatchObject([{ data: { triggerId: id, content } }]);
});

test("a secret is shown once and stored encrypted, and the one before it signs too for a day", async () => {
  const { client, sql, endpoint } = await setUp(ok);
  const hook = await endpoint("hook");
  const { id } = hook;
  const { secret, oldSecretUntil } = await client.webhooks.rotateSecret({ id });
  expect((Date.parse(oldSecretUntil ?? "") - Date.now()) / 3_600_000).toBeCloseTo(24, 0);
  await client.webhooks.test({ id });
  await hook.until([DELIVERED]);
  expect(hook.verified(secret)).toEqual(hook.verified());
  expect(hook.verified()).toMatchObject([{ type: "webhook.test", data: { webhookId: id } }]);

  const audit = await client.audit.list({ search: "hook" });
  expect(audit.items.map(({ action }) => action)).toEqual(["webhook.secret_rotated", "webhook.created"]);
  const seen = JSON.stringify([(await sql(`TABLE "WebhookEndpoint"`)).rows, await hook.get(), audit]);
  for (const each of [secret, hook.secret]) expect(seen).not.toContain(each.slice("whsec_".length));

  await sql(`UPDATE "WebhookEndpoint" SET "oldSecretUntil" = now()`);
  await client.webhooks.test({ id });
  await hook.until([DELIVERED, DELIVERED]);
  expect(hook.verified(secret)).toHaveLength(2);
  expect(() => hook.verified()).toThrow("No matching signature");
});

test("a private address gets no request, and an address that cannot work is refused in words", async () => {
  const { client, endpoint } = await setUp(ok, { RETINUE_ALLOW_PRIVATE_ADDRESSES: "false" });
  const hook = await endpoint("hook");
  await client.webhooks.test({ id: hook.id });
  const problem = expect.stringContaining("is a private address");
  await hook.until([{ status: "failed", attempts: [{ status: null, problem }] }]);
  expect(hook.requests()).toEqual([]);

  const { url: own } = await hook.get();
  for (const [url, words] of [
    ["not an address", "begins with https://"],
    [own.replace("http:", "ftp:"), "begins with https://"],
    [own.replace("//", "//user:password@"), "user name and password"],
  ])
    await expect(client.webhooks.update({ id: hook.id, url })).rejects.toMatchObject(
      refused("invalid_input", words),
    );
});
