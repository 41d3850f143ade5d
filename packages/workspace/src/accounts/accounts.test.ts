import { expect, test } from "vitest";
import {
  actorForKey,
  actorForUser,
  createWorkspace,
  getMe,
  type Services,
  setPassword,
  signUp,
  signUpState,
  verifyPassword,
} from "../index.ts";
import { refusal, testServices } from "../test-services.ts";

const CLIENT = "192.0.2.1";
const operator = { name: "Test Operator", email: "owner@example.com", password: "crème brûlée 42" };

async function signIn(services: Services, email: string, password: string) {
  const user = await verifyPassword(services, email, password);
  const actor = user && (await actorForUser(services, user.id));
  return actor && getMe(actor);
}

async function invite(services: Services, ownerEmail: string) {
  const created = await createWorkspace(services, { name: "Invited", ownerEmail, tierId: "free" });
  const token = created.setPasswordUrl && new URL(created.setPasswordUrl).searchParams.get("token");
  return { ...created, token: token ?? "" };
}

test("the first sign-up is the operator on Pro, even after the command made other people", async () => {
  const services = await testServices();
  await invite(services, "other@example.com");
  expect(await signUpState(services)).toEqual({ open: true, first: true, needsToken: false });
  await signUp(services, { ...operator, timeZone: "Asia/Tokyo" }, CLIENT);

  expect(await signIn(services, " Owner@Example.com ", operator.password.normalize("NFD"))).toMatchObject({
    user: { operator: true, timeZone: "Asia/Tokyo" },
    workspace: { tier: { id: "pro" } },
  });
  expect(await signIn(services, operator.email, "not the password")).toBeNull();
  expect(await signIn(services, "nobody\u0000@example.com", operator.password)).toBeNull();
  expect(await signIn(services, "other@example.com", "")).toBeNull();
});

test("of simultaneous sign-ups one wins, and the rest hear what to do instead", async () => {
  const services = await testServices();
  const outcomes = await Promise.allSettled(
    [1, 2, 3, 4].map((n) => signUp(services, { ...operator, email: `owner${n}@example.com` }, CLIENT)),
  );
  expect(
    outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : [])),
  ).toMatchObject(Array(3).fill(refusal("forbidden", "workspace create")));
  expect(await services.db.prisma.user.count()).toBe(1);
  expect((await signUpState(services)).open).toBe(false);
});

test.for<Record<string, string>>([
  { HOST: "0.0.0.0" },
  { RETINUE_PUBLIC_URL: "https://retinue.example.com" },
])("sign-up needs the printed token with %o", async (env) => {
  const services = await testServices(env);
  expect(await signUpState(services)).toEqual({ open: true, first: true, needsToken: true });
  for (const token of [undefined, "", "wrong"]) {
    await expect(signUp(services, { ...operator, token }, CLIENT)).rejects.toMatchObject(
      refusal("forbidden", "link"),
    );
  }
  await signUp(services, { ...operator, token: services.config.secrets.signUpToken }, CLIENT);
  expect(await verifyPassword(services, operator.email, operator.password)).not.toBeNull();
});

test("signing up with an existing account's email takes its password, and keeps its workspace", async () => {
  const services = await testServices();
  const { workspaceId, token } = await invite(services, operator.email);
  await expect(signUp(services, operator, CLIENT)).rejects.toMatchObject(
    refusal("conflict", "already has an account"),
  );

  await setPassword(services, token, operator.password);
  await signUp(services, { ...operator, timeZone: "Etc/Unknown" }, CLIENT);
  expect(await signIn(services, operator.email, operator.password)).toMatchObject({
    user: { operator: true, timeZone: "UTC" },
    workspace: { id: workspaceId, tier: { id: "pro" } },
  });
});

test("a set-password link works once, and is not offered to someone who has a password", async () => {
  const services = await testServices();
  const { token } = await invite(services, operator.email);
  const outcomes = await Promise.allSettled(
    [1, 2].map(() => setPassword(services, token, operator.password)),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await signIn(services, operator.email, operator.password))?.user.operator).toBe(false);
  expect((await invite(services, operator.email)).setPasswordUrl).toBeNull();
});

test("a set-password link expires", async () => {
  const services = await testServices();
  const { token } = await invite(services, operator.email);
  await services.db.prisma.user.updateMany({ data: { passwordTokenExpiresAt: new Date(0) } });
  await expect(setPassword(services, token, operator.password)).rejects.toMatchObject(
    refusal("invalid_input", "expired"),
  );
});

test("each key selects its own workspace, and neither keys nor links are stored readable", async () => {
  const services = await testServices();
  const created = await Promise.all([
    invite(services, operator.email),
    invite(services, "OWNER@example.com"),
  ]);
  const stored = JSON.stringify([
    await services.db.unscoped("test").apiKey.findMany(),
    await services.db.prisma.user.findMany(),
  ]);
  for (const { apiKey, workspaceId, token } of created) {
    expect(await actorForKey(services, apiKey)).toMatchObject({
      workspaceId,
      role: "owner",
      operator: false,
    });
    expect(await actorForKey(services, `${apiKey}x`)).toBeNull();
    expect(stored).not.toContain(apiKey);
    expect(stored).not.toContain(token);
  }
  expect(await services.db.prisma.user.count()).toBe(1);
});

test("a workspace with an unknown tier or a bad email is refused, and nothing is created", async () => {
  const services = await testServices();
  const input = { name: "Test", ownerEmail: operator.email, tierId: "pro" };
  await expect(createWorkspace(services, { ...input, tierId: "gold" })).rejects.toThrow(
    "free, starter, pro, enterprise",
  );
  await expect(createWorkspace(services, { ...input, ownerEmail: "owner" })).rejects.toThrow("not an email");
  await expect(createWorkspace(services, { ...input, name: " " })).rejects.toThrow("name");
  expect(await services.db.prisma.user.count()).toBe(0);
});
