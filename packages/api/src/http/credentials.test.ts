import { startModelServer } from "@retinue/testing";
import { verifyPassword } from "@retinue/workspace";
import { expect, onTestFinished, test, vi } from "vitest";
import { failure, testApi } from "../test-api.ts";

const account = { name: "Test Operator", email: "operator@example.com", password: "a long password" };

test("a cookie changes things only from the app's own pages, however they are reached", async () => {
  const api = await testApi(undefined, { RETINUE_PUBLIC_URL: "https://agents.example.com" });
  const { call } = api.caller({ cookie: api.owner.actor.userId });
  const cases: [number, Record<string, string>][] = [
    [200, { "sec-fetch-site": "same-origin", origin: "https://any-proxy.example.com" }],
    [200, { origin: "http://office-pc:3000", host: "office-pc:3000" }],
    [200, { origin: "http://proxy:8080", host: "web:3000", "x-forwarded-host": "proxy:8080" }],
    [200, { origin: "https://agents.example.com", host: "web:3000" }],
    [200, { authorization: "Basic dGhlOnByb3h5" }],
    [403, { "sec-fetch-site": "cross-site", origin: "https://other.example.org" }],
    [403, { "sec-fetch-site": "same-site", origin: "https://blog.example.com" }],
    [403, { origin: "http://office-pc:4000", host: "office-pc:3000" }],
    [403, { origin: "null" }],
    [401, { authorization: "Bearer wrong" }],
  ];
  for (const [status, headers] of cases) {
    expect(
      (await call("POST /agents", { json: { name: "A" }, headers })).status,
      JSON.stringify(headers),
    ).toBe(status);
  }
  const crossSite = { headers: { "sec-fetch-site": "cross-site" } };
  expect(await failure(call("POST /files", crossSite))).toMatch(/^403 forbidden/);
  expect((await api.owner.call("POST /demo", crossSite)).status).toBe(200);
});

test("another site's page cannot sign up as the operator of a local instance", async () => {
  const api = await testApi();
  const headers = { "sec-fetch-site": "cross-site" };
  expect(await failure(api.anonymous("POST /sign-up", { json: account, headers }))).toMatch(/^403 forbidden/);
  expect(await api.caller({}).client.account.signUpState()).toEqual({
    open: true,
    first: true,
    needsToken: false,
  });
});

test("the operator can test a local provider, and another tenant's request never reaches it", async () => {
  const api = await testApi();
  const model = await startModelServer(() => ({ text: "Hello" }));
  onTestFinished(() => model.close());
  await api.caller({}).client.account.signUp(account);
  const user = await verifyPassword(api.services, account.email, account.password);
  const operator = api.caller({ cookie: user?.id ?? "" });

  const provider = { kind: "custom", baseUrl: model.baseUrl } as const;
  expect(await operator.client.providers.test(provider)).toMatchObject({ ok: true });
  expect(await api.owner.client.providers.test(provider)).toMatchObject({
    ok: false,
    code: "address_refused",
  });
});

test("a key is checked with one query, and its request counted with another", async () => {
  const { services, owner } = await testApi();
  const query = vi.spyOn(services.db.pool, "query");
  expect((await owner.call("GET /no-such-route")).status).toBe(404);
  expect(query).toHaveBeenCalledTimes(2);
});
