import { WORKSPACE_HEADER } from "@retinue/contracts";
import { createWorkspace, issueResetUrl, signInWithPassword, signInWithSso } from "@retinue/workspace";
import { expect, test } from "vitest";
import { statuses, testPeople, tokenOf } from "./test-people.ts";

const email = "claimed@example.com";
const password = "a long password";
const CLIENT = "192.0.2.1";

/** An admin, the holder, has registered an address that is not theirs. */
async function claimed() {
  const api = await testPeople();
  const { account, invitation } = api.caller({}).client;
  const token = tokenOf(await api.owner.client.invitations.create({ role: "admin" }));
  await invitation.signUp({ token, name: "Test Holder", email, password });
  async function signIn(as = email) {
    const session = await signInWithPassword(api.services, { email: as, password }, CLIENT);
    return api.caller({ cookie: `${session.userId} ${session.sessionVersion}` });
  }
  return {
    ...api,
    account,
    signIn,
    holder: await signIn(),
    follow: (url: string | null) => account.setPassword({ token: tokenOf({ url: url ?? "" }), password }),
    sso: (verifiedEmail: string) =>
      signInWithSso(
        api.services,
        { issuer: "https://id.example.com", subject: verifiedEmail, name: null, verifiedEmail },
        { providerName: "Test Directory", clientAddress: CLIENT, invitationToken: null },
      ),
    async operator() {
      const { id, browser } = await api.join("member");
      await api.prisma.user.update({ where: { id }, data: { operator: true } });
      return browser.client.operator;
    },
  };
}

test("the command's workspace for an unproven account opens to its key, and to a browser only after proof", async () => {
  const { services, holder, withKey, follow, signIn, workspaceId } = await claimed();
  const made = await createWorkspace(services, { name: "Theirs", ownerEmail: email, tierId: "pro" });
  const there = { headers: { [WORKSPACE_HEADER]: made.workspaceId } };
  expect(made.heldWithoutProof).toBe(true);
  expect(await statuses(holder.call("GET /keys", there), withKey(made.apiKey).call("GET /keys"))).toEqual([
    404, 200,
  ]);
  expect((await holder.call(`POST /workspaces/${made.workspaceId}/open`)).status).toBe(404);
  expect((await holder.client.workspace.me()).workspace.id).toBe(workspaceId);
  expect((await holder.client.profile.get()).workspaces).toMatchObject([{ id: workspaceId }]);

  await follow(made.setPasswordUrl);
  const owner = await signIn();
  expect(
    await statuses(
      holder.call("GET /keys", there),
      owner.call("GET /keys", there),
      withKey(made.apiKey).call("GET /keys"),
    ),
  ).toEqual([401, 200, 200]);
  expect((await owner.client.profile.get()).workspaces).toHaveLength(2);
});

test("over HTTP the operator gets a link only to a new account, and only until its owner signs in", async () => {
  const { operator, holder, follow, sso } = await claimed();
  const routes = await operator();
  const host = (ownerEmail: string) => routes.createWorkspace({ name: "Hosted", ownerEmail });
  const unlinked = { setPasswordUrl: null, ownerNeedsReset: true };
  expect(await host("owner@example.com")).toMatchObject(unlinked);
  const held = await host(email);
  expect(held).toMatchObject(unlinked);
  expect((await holder.call(`GET /me?workspace=${held.workspace.id}`)).status).toBe(404);

  const first = await host("new@example.com");
  expect(await host("new@example.com")).toMatchObject(unlinked);
  expect(await follow(first.setPasswordUrl)).toEqual({ email: "new@example.com" });
  expect(await host("new@example.com")).toMatchObject({ setPasswordUrl: null, ownerNeedsReset: false });

  const { setPasswordUrl } = await host("directory@example.com");
  await sso("directory@example.com");
  await expect(follow(setPasswordUrl)).rejects.toMatchObject({ status: 400 });
});

test.for(["a link", "single sign-on", "the first sign-up's token"])(
  "proof by %s ends every key and invitation that the earlier holder made, and logs each",
  async (proof) => {
    const api = await claimed();
    const { holder, withKey, services, workspaceId } = api;
    const personal = await holder.client.keys.create({ name: "Personal" });
    const keys = [personal];
    const invitations = [];
    for (const { client } of [holder, withKey(personal.apiKey)]) {
      keys.push(await client.keys.create({ name: "Bot", service: true }));
      invitations.push(await client.invitations.create({ role: "admin" }));
    }

    const token = services.config.secrets.signUpToken;
    if (proof === "a link") await api.follow(await issueResetUrl(services, email));
    else if (proof === "single sign-on") await api.sso(email);
    else await api.account.signUp({ name: "Test Operator", email, password, token });

    expect(
      await statuses(
        holder.call("GET /me"),
        ...keys.map(({ apiKey }) => withKey(apiKey).call("GET /me")),
        ...invitations.map((made) => api.anonymous(`GET /invitation?token=${tokenOf(made)}`)),
        api.owner.call("GET /me"),
      ),
    ).toEqual([401, 401, 401, 401, 404, 404, 200]);
    const logged = (action: string) => api.prisma.auditEvent.count({ where: { workspaceId, action } });
    expect([await logged("key.revoked"), await logged("invitation.revoked")]).toEqual([3, 2]);
  },
);

test("a request that the earlier holder began before the proof makes no key after it", async () => {
  const { holder, sso } = await claimed();
  // The body is first read once the credentials have been checked.
  const body = new ReadableStream(
    {
      async pull(controller) {
        await sso(email);
        controller.enqueue(Buffer.from('{"name":"Late"}'));
        controller.close();
      },
    },
    { highWaterMark: 0 },
  );
  expect((await holder.call("POST /keys", { body })).status).toBe(403);
});
