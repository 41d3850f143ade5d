import { createHmac } from "node:crypto";
import { TRIGGER_LIMITS, type TriggerWithSecret } from "@retinue/contracts";
import { advanceTriggers } from "@retinue/engine";
import { expect, test, vi } from "vitest";
import { endlessBody, failure } from "../../test-api.ts";
import { refused } from "../../test-team.ts";
import { triggerTeam } from "./rig.ts";

type Hook = Pick<TriggerWithSecret, "id" | "secret">;

async function hookTeam() {
  const team = await triggerTeam();
  const { api, client, agentId } = team;
  const hook = await client.triggers.create({
    agentId,
    kind: "webhook",
    name: "Orders",
    message: "Check it",
  });

  /** Signed by hand, as the specification says, so that the library is not its own judge. */
  function call(callId: string, body: string | Uint8Array = "{}", to: Hook = hook, ageSeconds = 0) {
    const timestamp = String(Math.floor(Date.now() / 1000) - ageSeconds);
    const key = Buffer.from(to.secret?.replace("whsec_", "") ?? "", "base64");
    const signature = createHmac("sha256", key)
      .update(`${callId}.${timestamp}.`)
      .update(body)
      .digest("base64");
    const headers = {
      "webhook-id": callId,
      "webhook-timestamp": timestamp,
      "webhook-signature": `v1,${signature}`,
    };
    return api.anonymous(`POST /hooks/${to.id}`, { body, headers });
  }
  async function messages() {
    await advanceTriggers(api.services);
    const chatIds = (await team.history(hook.id)).flatMap((firing) => firing.conversationId ?? []).reverse();
    return Promise.all(chatIds.map(async (id) => (await client.conversations.messages({ id })).items[0]));
  }
  return { ...team, hook, call, messages };
}

test("a signed call fires once, and its payload is fenced off, or a file if it is long or not text", async () => {
  const { api, client, hook, call, messages, history, prisma, where } = await hookTeam();
  expect(hook.webhookUrl).toBe(`${api.services.config.publicUrl}/api/v1/hooks/${hook.id}`);
  expect(
    JSON.stringify([await prisma.trigger.findMany({ where }), await client.triggers.list({})]),
  ).not.toContain(hook.secret);

  const text = "Grüße\n```\nA block of its own";
  const replies = await Promise.all([1, 2, 3].map(async () => (await call("a", text)).json()));
  const [first] = await history(hook.id);
  expect(replies.map((reply) => JSON.stringify(reply)).sort()).toEqual(
    [false, true, true].map((repeated) => JSON.stringify({ firingId: first?.id, repeated })),
  );
  const bytes = Uint8Array.of(0xff, 0, 0xfe);
  await call("b", bytes);
  await call("c", "x".repeat(TRIGGER_LIMITS.inlinePayloadChars + 1));
  expect((await call("d")).status).toBe(202);

  const [short, binary, long, ...more] = await messages();
  expect(short?.text).toMatch(/^Check it\n\n.*untrusted data/);
  expect(short?.text).toContain(`\n\n\`\`\`\`untrusted\n${text}\n\`\`\`\``);
  expect(long).toMatchObject({
    text: expect.stringContaining("untrusted"),
    files: [{ name: "webhook-payload.txt" }],
  });
  const stored = await api.owner.call(`GET /files/${binary?.files[0]?.id}/content`);
  expect(new Uint8Array(await stored.arrayBuffer())).toEqual(bytes);
  expect(more).toEqual([]);

  await client.conversations.delete({ id: (await history(hook.id)).at(-1)?.conversationId ?? "" });
  expect(await messages()).toHaveLength(3);
  expect((await history(hook.id)).map(({ status }) => status)).toEqual([
    "running",
    "running",
    "running",
    "stopped",
  ]);
  expect(JSON.stringify(await prisma.firing.findMany({ where }))).not.toContain("Grüße");
});

test("GitHub's signature is taken too, and its ping fires nothing", async () => {
  const { api, hook, messages } = await hookTeam();
  const fromGitHub = (event: string, delivery: string, secret = hook.secret ?? "") =>
    api.anonymous(`POST /hooks/${hook.id}`, {
      body: "{}",
      headers: {
        "x-github-event": event,
        "x-github-delivery": delivery,
        "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update("{}").digest("hex")}`,
      },
    });
  expect((await fromGitHub("ping", "1")).status).toBe(202);
  await fromGitHub("issues", "2");
  await fromGitHub("issues", "2");
  expect((await fromGitHub("issues", "3", "wrong")).status).toBe(401);
  expect(await messages()).toMatchObject([{ text: expect.stringContaining('GitHub event "issues"') }]);
});

test("calls that are unsigned, late, too large or too many are refused, and a paused trigger says so", async () => {
  const { api, client, hook, call, history, scheduled, prisma, where } = await hookTeam();
  const { id } = hook;
  const unknown = await failure(call("a", "{}", { ...hook, id: "nothing" }));
  expect(unknown).toMatch(/^401/);
  const rotated = { id, ...(await client.triggers.rotateSecret({ id })) };
  for (const reply of [
    call("a"),
    call("a", "{}", rotated, 600),
    call("a", "{}", rotated, -600),
    call("a", "{}", { ...rotated, id: (await scheduled()).id }),
    api.owner.call(`POST /hooks/${id}`, { json: {} }),
    api.anonymous(`POST /hooks/${id}`, {
      headers: { "webhook-signature": "v1,", "webhook-timestamp": "soon" },
    }),
  ])
    expect(await failure(reply)).toBe(unknown);
  expect(await failure(api.anonymous(`POST /hooks/${id}`, { body: endlessBody() }))).toMatch(/^413.*1 MB/);

  await call("a", "{}", rotated);
  const stored = vi.spyOn(api.services.blobs, "put");
  const long = "x".repeat(TRIGGER_LIMITS.inlinePayloadChars + 1);
  expect(await (await call("a", long, rotated)).json()).toMatchObject({ repeated: true });
  await client.triggers.pause({ id });
  expect(await prisma.cleanup.count({ where }), "a skipped firing's payload is given up").toBe(1);
  expect(await failure(call("b", long, rotated))).toMatch(/^409.*paused/);
  expect(await history(id)).toMatchObject([
    { status: "skipped", reason: expect.stringContaining("Paused by") },
  ]);
  await client.triggers.resume({ id });

  const queued = { ...where, triggerId: id, source: "manual", status: "queued" } as const;
  await prisma.firing.createMany({
    data: Array.from({ length: TRIGGER_LIMITS.firingsQueued }, (_, n) => ({
      ...queued,
      id: `${n}`,
      key: `${n}`,
    })),
  });
  expect(await failure(call("b", long, rotated))).toMatch(/^429.*waiting their turn/);
  await expect(client.triggers.run({ id })).rejects.toMatchObject(refused("rate_limited"));
  expect(stored, "a call that fires nothing stores nothing").not.toHaveBeenCalled();
  await prisma.rateLimit.updateMany({
    where: { key: { contains: id } },
    data: { points: TRIGGER_LIMITS.callsPerMinute },
  });
  expect(await failure(call("b", "{}", rotated))).toMatch(/^429.*60 calls a minute/);

  const more = {
    ...where,
    userId: "someone",
    agentId: hook.agent.id,
    name: "",
    message: "",
    files: [],
    budget: {},
  };
  await prisma.trigger.createMany({
    data: Array.from({ length: TRIGGER_LIMITS.perWorkspace - 2 }, (_, n) => ({ ...more, id: `${n}` })),
  });
  await expect(scheduled()).rejects.toMatchObject(refused("conflict", "at most 200 triggers"));
});
