import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server } from "node:http";
import { startModelServer, steps } from "@retinue/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import {
  API_KEY,
  answered,
  faultIn,
  modelAt,
  providerAt,
  refusal,
  replyOf,
  useModelServers,
  user,
} from "../client.fixture.ts";
import { addressOf } from "./connection.ts";
import { listModels } from "./listing.ts";
import { profileOf } from "./profile.ts";

const connect = useModelServers();
const OK = { text: "ok" };

/** Answers by path, with a 404 for any other. A number is a status. */
async function serve(routes: Record<string, unknown>) {
  const seen: { url: string; headers: IncomingHttpHeaders }[] = [];
  const server = createServer(({ url = "", headers }, response) => {
    seen.push({ url, headers });
    const body = routes[url.split("?")[0] ?? ""] ?? 404;
    if (typeof body === "number") response.writeHead(body).end();
    else if (typeof body === "string") response.writeHead(200, { "content-type": "text/html" }).end(body);
    else response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  return { origin: await listen(server), seen };
}

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${z.object({ port: z.int() }).parse(server.address()).port}`;
}

test.each([
  ["https://api.openai.com/v1", "any", { outputLimit: "max_completion_tokens" }],
  ["https://api.mistral.ai/v1", "any", { shortCallIds: true, streamOptions: false }],
  ["https://api.deepseek.com", "any", { reasoningContent: "always" }],
  ["https://api.cerebras.ai/v1", "deepseek-r1", { reasoningContent: "never", opaque: false }],
  ["https://gateway.example.com/v1", "Devstral-Small", { shortCallIds: true, streamOptions: true }],
  ["https://gateway.example.com/v1", "openai/gpt-5", { outputLimit: "max_completion_tokens" }],
  ["https://gateway.example.com/v1", "llama", { outputLimit: "max_tokens", signatures: false }],
])("a custom provider at %s with the model %s gets the right profile", (baseUrl, name, profile) => {
  expect(profileOf(modelAt(providerAt(baseUrl), { name }))).toMatchObject(profile);
});

test.each([
  ["azure", "https://r.openai.azure.com/", "https://r.openai.azure.com/openai/v1"],
  ["azure", "https://r.openai.azure.com/openai/v1/", "https://r.openai.azure.com/openai/v1"],
  [
    "custom",
    "https://r.openai.azure.com/openai/deployments/d/chat/completions?api-version=2025-01-01",
    "https://r.openai.azure.com/openai/v1",
  ],
  ["ollama", "http://localhost:11434", "http://localhost:11434/v1"],
  ["custom", " https://example.com/v1/chat/completions ", "https://example.com/v1"],
] as const)("the %s address %s is used as %s", (kind, baseUrl, expected) => {
  expect(addressOf(providerAt(baseUrl, { kind })).href).toBe(expected);
});

test("nothing from this process's OPENAI_* variables reaches a provider", async () => {
  for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"])
    vi.stubEnv(`OPENAI_${name}`, "operators");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Gateway: operators");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { ask, requests } = await connect([OK], { provider: { apiKey: null } });
  await ask();
  expect(requests[0]?.headers.authorization).toBeUndefined();
  expect(JSON.stringify(requests[0]?.headers)).not.toContain("operators");
});

describe("a refusal that names a parameter is met once and remembered", () => {
  const settings = { temperature: 0.2, maxOutputTokens: 50, reasoningEffort: "low" } as const;
  const extraField = {
    detail: [{ type: "extra_forbidden", loc: ["body", "stream_options"], input: "temperature" }],
  };

  test.each([
    [
      "max_tokens",
      "custom",
      refusal(400, "'max_tokens' is not supported. Use 'max_completion_tokens'."),
      { max_completion_tokens: 50 },
    ],
    [
      "max_completion_tokens",
      "openai",
      refusal(400, "Unrecognized argument: max_completion_tokens"),
      { max_tokens: 50 },
    ],
    ["max_tokens", "custom", refusal(400, "max_tokens is too large: 50."), { temperature: 0.2 }],
    ["temperature", "custom", refusal(400, "'temperature' does not support 0.2."), { max_tokens: 50 }],
    [
      "reasoning_effort",
      "custom",
      refusal(400, "Model m1 does not support parameter reasoningEffort."),
      { max_tokens: 50 },
    ],
    ["stream_options", "custom", { status: 422, body: extraField }, { temperature: 0.2 }],
  ] as const)("%s on %s", async (parameter, kind, refused, kept) => {
    const { ask, requests } = await connect([refused, OK, OK], { provider: { kind } });
    expect(replyOf(await ask({ settings })).text).toBe("ok");
    await ask({ settings });
    expect(requests.map(({ body }) => parameter in body)).toEqual([true, false, false]);
    expect(requests[2]?.body).toMatchObject(kept);
  });

  test("but not for an agent with another value", async () => {
    const { ask, requests } = await connect([refusal(400, "temperature must be at most 1"), OK, OK]);
    await ask({ settings: { temperature: 2 } });
    await ask({ settings: { temperature: 0.5 } });
    expect(requests[2]?.body.temperature).toBe(0.5);
  });

  test("and a server that goes on refusing ends the attempt", async () => {
    const refused = refusal(400, "max_tokens and max_completion_tokens are unsupported");
    const { ask } = await connect([refused, refused]);
    expect(faultIn(await ask({ settings }))).toMatchObject({ code: "bad_request", retryable: false });
  });
});

test.each([
  ["property 'reasoning_content' is unsupported", "m1", /^(?!.*reasoning_content)/],
  [
    "The `reasoning_content` in the thinking mode must be passed back to the API.",
    "m2",
    /"reasoning_content":" "/,
  ],
  ["Function call is missing a thought_signature", "m2", /skip_thought_signature_validator/],
  ["Tool call id was call_0 but must be a-z, A-Z, 0-9, with a length of 9.", "m1", /"tool_call_id":"\w{9}"/],
  ["Unexpected role 'user' after role 'tool'", "m1", /"role":"tool".*"role":"assistant"/],
])("history is rewritten for a server that says %j", async (message, name, rewritten) => {
  const first = { reasoning: "Hm", calls: [{ name: "a", arguments: {} }] };
  const { ask, model, requests } = await connect([first, refusal(400, message), OK]);
  await ask({ messages: [...answered(await ask(), model), user("More")], model: { ...model, name } });
  expect(requests.slice(1).map(({ body }) => rewritten.test(JSON.stringify(body.messages)))).toEqual([
    false,
    true,
  ]);
});

test("a refusal with no end is cut short", async () => {
  const server = createServer((_, response) => response.writeHead(500).write("x".repeat(1_000_000)));
  const { ask } = await connect([]);
  const fault = faultIn(await ask({ model: modelAt(providerAt(await listen(server))) }));
  expect(fault.code).toBe("server_error");
});

describe("listing models", () => {
  const LIST = { data: [{ id: "chat" }] };

  test("names those that can chat, or says that the key is wrong", async () => {
    const models = ["zeta", "models/gemini-3-pro", "text-embedding-3-small"];
    const server = await startModelServer(steps([]), { models, apiKey: API_KEY });
    onTestFinished(server.close);
    expect(await listModels(providerAt(server.baseUrl))).toEqual({
      ok: true,
      models: ["gemini-3-pro", "zeta"],
    });
    expect(await listModels(providerAt(server.baseUrl, { apiKey: "wrong" }))).toMatchObject({
      code: "bad_key",
    });
  });

  test.each([404, "<html>Welcome</html>", { hello: 1 }])(
    "says that an address that answers %j is not the API",
    async (body) => {
      const { origin } = await serve({ "/models": body });
      expect(await listModels(providerAt(origin))).toMatchObject({
        ok: false,
        message: expect.stringContaining("/v1"),
      });
    },
  );

  test("uses Anthropic's own headers", async () => {
    const { origin, seen } = await serve({ "/v1/models": LIST });
    await listModels(providerAt(`${origin}/v1`, { kind: "anthropic" }));
    expect(seen).toMatchObject([
      { url: "/v1/models?limit=1000", headers: { "x-api-key": API_KEY, "anthropic-version": "2023-06-01" } },
    ]);
  });

  test("tests the key at OpenRouter, whose list is public", async () => {
    const { origin } = await serve({ "/v1/models": LIST, "/v1/key": 401 });
    expect(await listModels(providerAt(`${origin}/v1`, { kind: "openrouter" }))).toMatchObject({
      code: "bad_key",
    });
  });

  test("names Azure's deployments, and never its catalogue", async () => {
    const catalogue = { "/openai/v1/models": { data: [{ id: "base" }] } };
    const listed = await serve({ ...catalogue, "/openai/deployments": LIST });
    const unlisted = await serve(catalogue);
    expect(await listModels(providerAt(listed.origin, { kind: "azure" }))).toEqual({
      ok: true,
      models: ["chat"],
    });
    expect(await listModels(providerAt(unlisted.origin, { kind: "azure" }))).toEqual({
      ok: true,
      models: [],
    });
  });

  test("does not reach a private address for a tenant", async () => {
    const { origin, seen } = await serve({ "/models": LIST });
    const listing = await listModels(providerAt(origin, { allowPrivateAddress: false }));
    expect([listing, seen]).toMatchObject([{ code: "address_refused" }, []]);
  });
});
