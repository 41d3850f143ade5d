import { startMailServer } from "@retinue/testing/mail";
import {
  createWorkspace,
  emailWaitingPeople,
  openServices,
  type Session,
  signInWithPassword,
  signInWithSso,
} from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, onTestFinished, test } from "vitest";
import { failure, testApi } from "../test-api.ts";

const CLIENT = "192.0.2.1";
const NEW_PASSWORD = "another long password";

async function setUp(script?: Parameters<typeof testApi>[0]) {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const api = await testApi(script, mail.env);
  const { services } = api;
  const { prisma } = services.db;
  const { workspaceId, userId } = api.owner.actor;
  await prisma.user.update({ where: { id: userId }, data: { operator: true } });
  const browser = (session: Session) => api.caller({ cookie: `${session.userId} ${session.sessionVersion}` });
  const open = api.caller({}).client.account;
  const member = await createTestMember(services, workspaceId, { role: "member" });
  return {
    ...api,
    mail,
    prisma,
    workspaceId,
    member,
    open,
    browser,
    signIn: (password = member.password, email = member.email) =>
      signInWithPassword(services, { email, password }, CLIENT),
    status: async (session: Session) => (await browser(session).call("GET /security")).status,
    keyStatus: async () =>
      (await api.caller({ authorization: `Bearer ${member.apiKey}` }).call("GET /agents")).status,
    openSignUp: () => prisma.instance.upsert({ where: { id: 1 }, create: OPEN, update: OPEN }),
    async resetToken(): Promise<string> {
      const count = mail.messages.length;
      await open.requestReset({ email: member.email });
      await expect.poll(() => mail.messages.length).toBe(count + 1);
      return mail.messages.at(-1)?.text.match(/token=(\S+)/)?.[1] ?? "";
    },
    async sso(verifiedEmail: string | null, { subject = verifiedEmail ?? "", invitationToken = "" } = {}) {
      const identity = { issuer: "https://id.example.com", subject, name: null, verifiedEmail };
      return signInWithSso(services, identity, {
        providerName: "Test Directory",
        clientAddress: CLIENT,
        invitationToken,
      });
    },
  };
}

const OPEN = { openSignUp: true, defaultTierId: "starter" };

function sessionOf(outcome: Awaited<ReturnType<typeof signInWithSso>>): Session {
  if ("refused" in outcome) throw new Error(`Refused: ${outcome.refused}`);
  return outcome.session;
}

test("sign-up is by invitation until opened; then it gives the default tier, and is throttled", async () => {
  const { anonymous, openSignUp, signIn, browser, member } = await setUp();
  const signUp = (email: string, from = CLIENT) =>
    anonymous("POST /sign-up", {
      json: { name: "Test Person", email, password: NEW_PASSWORD },
      headers: { "x-forwarded-for": from },
    });
  expect(await failure(signUp("new@example.com"))).toMatch(/^403 .*invitation only/);

  await openSignUp();
  expect((await signUp("New@example.com ")).status).toBe(200);
  const me = await browser(await signIn(NEW_PASSWORD, "new@example.com")).call("GET /me");
  expect(await me.json()).toMatchObject({
    role: "owner",
    user: { operator: false },
    workspace: { tier: { id: "starter" } },
  });
  expect(await failure(signUp(member.email))).toMatch(/^409 .*already has an account/);

  const rush = await Promise.all(
    Array.from({ length: 10 }, (_, n) => signUp(`new${n}@example.com`, `claimed-${n}, ${CLIENT}:${n}`)),
  );
  const refused = rush.filter(({ status }) => status === 429);
  expect(refused).toHaveLength(2);
  expect(Number(refused[0]?.headers.get("retry-after"))).toBeGreaterThan(3000);
  expect((await signUp("elsewhere@example.com", "192.0.2.2")).status).toBe(200);
});

test("wrong passwords are limited across processes and addresses, until time passes or the password is reset", async () => {
  const { services, prisma, member, signIn, open, resetToken } = await setUp();
  const second = await openServices(services.config, "second");
  onTestFinished(() => second.close());
  const guesses = await Promise.all(
    Array.from({ length: 12 }, (_, n) =>
      signInWithPassword(
        n % 2 ? services : second,
        { email: ` ${member.email.toUpperCase()}`, password: "guess" },
        `192.0.2.${n}`,
      ).catch(String),
    ),
  );
  expect(guesses.filter((answer) => String(answer).includes("too many"))).toHaveLength(2);
  await expect(signIn()).rejects.toThrow(/Try again in 1\d minutes\./);

  await prisma.rateLimit.updateMany({ data: { expire: 1 } });
  expect((await signIn()).userId).toBe(member.actor.userId);
  expect(await prisma.rateLimit.count({ where: { expire: 1 } })).toBe(0);

  await signIn("guess").catch(String);
  await prisma.rateLimit.updateMany({ data: { points: 10 } });
  await expect(signIn()).rejects.toThrow("too many");
  await open.setPassword({ token: await resetToken(), password: NEW_PASSWORD });
  expect((await signIn(NEW_PASSWORD)).userId).toBe(member.actor.userId);
});

test("a password change needs the old one, and ends other sessions and links but no key", async () => {
  const { signIn, browser, status, keyStatus, member, resetToken, anonymous } = await setUp();
  const session = await signIn();
  const token = await resetToken();
  const json = { currentPassword: "wrong", newPassword: NEW_PASSWORD };
  expect(await failure(browser(session).call("POST /security/password", { json }))).toMatch(/^400 .*wrong/);
  expect(await status(session)).toBe(200);

  const next = await browser(session).client.security.changePassword({
    ...json,
    currentPassword: member.password,
  });
  expect([await status(session), await status(next), await keyStatus()]).toEqual([401, 200, 200]);
  await expect(signIn()).rejects.toThrow("wrong");
  expect(await signIn(NEW_PASSWORD)).toEqual(next);
  expect(await failure(anonymous("POST /set-password", { json: { token, password: NEW_PASSWORD } }))).toMatch(
    /^400/,
  );
});

test("signing in and out everywhere is logged in each of the person's workspaces", async () => {
  const { services, prisma, workspaceId, member, signIn, browser, status } = await setUp();
  const second = await createWorkspace(services, {
    name: "Second",
    ownerEmail: member.email,
    tierId: "free",
  });
  const session = await signIn();
  await browser(session).client.security.signOutEverywhere();
  expect(await status(session)).toBe(401);
  for (const id of [workspaceId, second.workspaceId]) {
    const where = { workspaceId: id, actorId: session.userId, action: { startsWith: "person." } };
    expect(await prisma.auditEvent.findMany({ where, orderBy: { action: "asc" } })).toMatchObject([
      { action: "person.signed_in", details: { method: "password" } },
      { action: "person.signed_out_everywhere" },
    ]);
  }
});

test("asking for a reset tells nobody who has an account, even at the limit", async () => {
  const { anonymous, member, mail } = await setUp();
  async function answers(email: string) {
    const all = [];
    for (let n = 0; n < 4; n++) {
      const response = await anonymous("POST /reset-password", { json: { email } });
      all.push(`${response.status} ${(await response.text()).replace(/\d+ minutes/, "")}`);
    }
    return all;
  }
  const unknown = await answers("nobody@example.com");
  expect(unknown).toEqual(["200 {}", "200 {}", "200 {}", expect.stringMatching(/^429/)]);
  expect(await answers(member.email)).toEqual(unknown);
  await expect.poll(() => mail.messages.map(({ to }) => to)).toEqual(Array(3).fill(member.email));
});

test("a reset works once and ends every session; only the first, which proves the address, revokes keys", async () => {
  const { signIn, status, keyStatus, resetToken, open, prisma, workspaceId } = await setUp();
  const session = await signIn();
  const token = await resetToken();
  expect(await status(session)).toBe(200);
  await open.setPassword({ token, password: NEW_PASSWORD });
  expect([await status(session), await keyStatus()]).toEqual([401, 401]);
  await expect(open.setPassword({ token, password: NEW_PASSWORD })).rejects.toMatchObject({ status: 400 });

  await prisma.apiKey.updateMany({ where: { workspaceId }, data: { revokedAt: null } });
  const later = await signIn(NEW_PASSWORD);
  await open.setPassword({ token: await resetToken(), password: NEW_PASSWORD });
  expect([await status(later), await keyStatus()]).toEqual([401, 200]);
});

test("without SMTP, a reset names the operator's command", async () => {
  const { anonymous } = await testApi();
  const asked = anonymous("POST /reset-password", { json: { email: "owner@example.com" } });
  expect(await failure(asked)).toMatch(/^403 .*retinue user reset-password/);
});

test("linking on a verified address shuts out whoever registered it without proof", async () => {
  const { signIn, sso, member, status, keyStatus, browser } = await setUp();
  const stranger = await signIn();
  expect(await sso(null, { subject: member.email })).toEqual({ refused: "unverified_email" });
  expect(await status(stranger)).toBe(200);

  const owner = sessionOf(await sso(member.email));
  expect([await status(owner), await status(stranger), await keyStatus()]).toEqual([200, 401, 401]);
  await expect(signIn()).rejects.toThrow("wrong");
  expect(await browser(owner).client.security.get()).toMatchObject({
    hasPassword: false,
    identities: [{ provider: "id.example.com" }],
  });
  expect(sessionOf(await sso("renamed@example.com", { subject: member.email }))).toEqual(owner);
});

test("linking keeps a proven password, and the key of an owner whom the operator made", async () => {
  const { signIn, sso, member, open, resetToken, owner } = await setUp();
  await open.setPassword({ token: await resetToken(), password: NEW_PASSWORD });
  expect(await signIn(NEW_PASSWORD)).toEqual(sessionOf(await sso(member.email)));
  expect(sessionOf(await sso("owner@example.com")).userId).toBe(owner.actor.userId);
  expect((await owner.call("GET /agents")).status).toBe(200);
});

test("single sign-on admits a new person by an open invitation of theirs, or by open sign-up", async () => {
  const { sso, owner, browser, openSignUp, workspaceId } = await setUp();
  const me = async (outcome: ReturnType<typeof sso>) =>
    (await browser(sessionOf(await outcome)).call("GET /me")).json();
  async function invite(email?: string) {
    const { id, url } = await owner.client.invitations.create({ email, role: "admin" });
    return { id, invitationToken: new URL(url).searchParams.get("token") ?? "" };
  }
  await owner.client.invitations.revoke({ id: (await invite("new@example.com")).id });
  expect(await sso("new@example.com")).toEqual({ refused: "not_invited" });
  expect(await sso("other@example.com", await invite("new@example.com"))).toEqual({
    refused: "invitation_invalid",
  });
  expect(await me(sso("New@example.com"))).toMatchObject({ role: "admin", workspace: { id: workspaceId } });

  const link = await invite();
  const race = await Promise.all([1, 2, 3].map((n) => sso(`racer${n}@example.com`, link)));
  expect(race.filter((outcome) => "session" in outcome)).toHaveLength(1);

  await openSignUp();
  await invite("other@example.com");
  expect(await me(sso("other@example.com"))).toMatchObject({
    role: "owner",
    workspace: { tier: { id: "starter" } },
  });
});

test("a chat's waits are emailed once, together, after a while, and with nothing from the chat", async () => {
  const calls = ["a", "b", "c"].map((path) => ({
    name: "write_file",
    arguments: { path, content: "private" },
  }));
  const { owner, services, prisma, workspaceId, mail, resetToken } = await setUp(({ toolResults }) =>
    toolResults.length ? { text: "Done" } : { calls },
  );
  const id = await owner.chat({ name: "Lead", approvals: { write_file: "ask" } });
  await owner.client.conversations.send({ id, text: "Something private" });
  const pending = async () => (await owner.client.approvals.list({ status: "pending" })).items;
  const approveOne = async () =>
    owner.client.approvals.decide({ id: (await pending())[0]?.id ?? "", decision: "approve" });
  await expect.poll(pending).toHaveLength(3);
  await emailWaitingPeople(services);
  expect(await prisma.wait.count({ where: { workspaceId, emailedAt: null } })).toBe(3);

  await approveOne();
  await prisma.wait.updateMany({
    where: { workspaceId },
    data: { createdAt: new Date(Date.now() - 120_000) },
  });
  const fourWorkers = () => Promise.all([1, 2, 3, 4].map(() => emailWaitingPeople(services)));
  await expect.poll(() => fourWorkers().then(() => mail.messages.length)).toBe(1);
  await approveOne();
  await fourWorkers();
  // Sent after any repeat would have been.
  await resetToken();
  expect(mail.messages.filter(({ to }) => to === "owner@example.com")).toMatchObject([
    {
      subject: "2 approvals waiting for you in Test",
      text: expect.stringContaining(`/chat/${id}?workspace=${workspaceId}`),
    },
  ]);
  expect(JSON.stringify(mail.messages)).not.toMatch(/private|write_file/);
});
