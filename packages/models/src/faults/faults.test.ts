import { once } from "node:events";
import { INSTANCE_PROVIDER_ID, type ModelFault } from "@retinue/contracts";
import { gate, startModelServer, steps } from "@retinue/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { API_KEY, faultIn, frame, modelAt, providerAt, refusal, useModelServers } from "../client.fixture.ts";
import { createModelClient } from "../client.ts";
import { retryDelayMs } from "./retry.ts";

const connect = useModelServers();
const limited = (headers: Record<string, string>) => ({
  status: 429,
  headers,
  body: { error: { message: "Slow" } },
});

test.each([
  ["a 401", refusal(401, "No"), "bad_key", false, "refused the key"],
  [
    "Gemini's 400 for a key",
    { status: 400, body: [{ error: { message: "API key not valid." } }] },
    "bad_key",
    false,
    "API key not valid",
  ],
  [
    "xAI's 400 for a key",
    { status: 400, body: { error: "Incorrect API key provided" } },
    "bad_key",
    false,
    "Check its key",
  ],
  ["a 403", refusal(403, "Region"), "bad_key", false, "permissions"],
  [
    "a 429 for quota",
    { status: 429, body: { error: { code: "insufficient_quota" } } },
    "no_quota",
    false,
    "no credit",
  ],
  ["a 400 for credit", refusal(400, "Your credit balance is too low"), "no_quota", false, "no credit"],
  ["a 402", refusal(402, "Pay"), "no_quota", false, "no credit"],
  [
    "a wait of three days",
    limited({ "retry-after": "259200" }),
    "rate_limited",
    false,
    /until \d{4}-\d\d-\d\d \d\d:\d\d UTC/,
  ],
  ["an unknown model", refusal(404, 'model "m1" not found'), "unknown_model", false, '"m1"'],
  [
    "a model without tools",
    refusal(400, "m1 does not support tools"),
    "bad_request",
    false,
    "cannot call tools",
  ],
  ["a wrong path", { status: 404, body: "404 page not found" }, "unreachable", false, "/v1"],
  ["a web page", { status: 200, body: "<html>Welcome</html>" }, "unreachable", false, "/v1"],
  ["a body with no `error`", { status: 400, body: { detail: "Bad seed" } }, "bad_request", false, "Bad seed"],
  [
    "a proxy's 502",
    { status: 502, body: "<html>Bad gateway</html>" },
    "server_error",
    true,
    /HTTP 502[^<]*$/,
  ],
  [
    "a malformed call at Groq",
    { status: 400, body: { error: { code: "tool_use_failed" } } },
    "server_error",
    true,
    "Try again",
  ],
])("%s is reported with the provider, the cause and the fix", async (_, reply, code, retryable, words) => {
  const { ask } = await connect([reply]);
  const fault = faultIn(await ask());
  expect(fault).toMatchObject({ code, retryable, message: expect.stringContaining("Test Provider") });
  expect(fault.message).toMatch(words);
});

test.each([
  ["OpenAI", 400, "This model's maximum context length is 128000 tokens."],
  ["OpenAI, newer", 400, "Your input exceeds the context window of this model."],
  [
    "OpenAI, per minute",
    429,
    "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 40000.",
  ],
  ["Anthropic", 400, "prompt is too long: 210000 tokens > 200000 maximum"],
  [
    "Anthropic, with output",
    400,
    "input length and `max_tokens` exceed context limit: 198000 + 8000 > 200000",
  ],
  ["Gemini", 400, "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576)."],
  ["Groq", 400, "Please reduce the length of the messages or completion."],
  ["Mistral", 400, "Prompt contains 40000 tokens, too large for model with 32768 maximum context length"],
  ["xAI", 400, "This model's maximum prompt length is 131072 but the request contains 136973 tokens."],
  ["llama.cpp", 500, "the request exceeds the available context size, try increasing it"],
  [
    "LM Studio",
    400,
    "The number of tokens to keep from the initial prompt is greater than the context length",
  ],
  ["a proxy", 413, "Request Entity Too Large"],
])("context overflow is recognised in the words of %s", async (_, status, message) => {
  const { ask } = await connect([refusal(status, message)]);
  expect(faultIn(await ask({ settings: { maxOutputTokens: 8000 } })).code).toBe("context_overflow");
});

test("a key in the address's query that the server repeats is not in the message", async () => {
  const { ask, model } = await connect([refusal(401, "No access to /v1?token=gateway-secret")]);
  const provider = { ...model.provider, baseUrl: `${model.provider.baseUrl}?token=gateway-secret` };
  expect(faultIn(await ask({ model: { ...model, provider } })).message).toContain("token=[key]");
});

test("a key that the server repeats is not in the message", async () => {
  const { ask } = await connect([refusal(401, `${"x".repeat(290)}${API_KEY} is wrong`)]);
  expect(faultIn(await ask()).message).not.toContain(API_KEY.slice(0, 5));
});

test.each([
  [{ apiKey: "sk-first\nsecond" }, "line break"],
  [{ baseUrl: "example.com/v1" }, "https://"],
  [{ baseUrl: "", id: INSTANCE_PROVIDER_ID }, "OPENAI_BASE_URL"],
  [{ allowPrivateAddress: false }, "private network"],
])("a provider with %j fails without a request", async (provider, words) => {
  const { ask } = await connect([], { provider });
  expect(faultIn(await ask())).toMatchObject({ retryable: false, message: expect.stringContaining(words) });
});

test("a server that is down is named, and tried again", async () => {
  const { ask } = await connect([]);
  const gone = await startModelServer(steps([]));
  await gone.close();
  const fault = faultIn(await ask({ model: modelAt(providerAt(gone.baseUrl)) }));
  expect(fault).toMatchObject({ code: "unreachable", retryable: true });
  expect(fault.message).toMatch(/Test Provider at 127\.0\.0\.1:\d+ .*nothing is listening/);
});

describe("silence ends in an idle timeout", () => {
  test.each([
    ["after one frame", { frames: [frame({ content: "Hm" })], end: "hang" as const }],
    ["before the headers", () => new Promise<never>(() => {})],
  ])("%s", async (_, reply) => {
    const server = await startModelServer(() => (typeof reply === "function" ? reply() : reply));
    onTestFinished(server.close);
    const { ask } = await connect([], { idleTimeoutMs: 50 });
    const fault = faultIn(await ask({ model: modelAt(providerAt(server.baseUrl)) }));
    expect(fault).toMatchObject({ code: "idle_timeout", retryable: true });
  });

  test("however many keep-alive comments and empty frames come", async () => {
    async function* keepAlive() {
      for (;;) {
        yield* [": keep-alive\n\n", frame({ content: "" })];
        await new Promise(setImmediate);
      }
    }
    const server = await startModelServer(() => ({ frames: keepAlive() }));
    onTestFinished(server.close);
    const { ask } = await connect([], { idleTimeoutMs: 50 });
    expect(faultIn(await ask({ model: modelAt(providerAt(server.baseUrl)) })).code).toBe("idle_timeout");
  });
});

describe("a stop", () => {
  test("in mid-reply keeps the text so far and hangs up", async () => {
    const { ask, requests } = await connect([{ frames: [frame({ content: "Half" })], end: "hang" }]);
    const stop = new AbortController();
    const result = await ask({ signal: stop.signal, onDelta: () => stop.abort() });
    expect(result).toMatchObject({ outcome: "aborted", text: "Half", usage: { estimated: true } });
    await expect.poll(() => requests[0]?.signal.aborted).toBe(true);
  });

  test("before the headers is not a failure", async () => {
    const arrived = gate();
    const { ask } = await connect([
      async ({ signal }) => {
        arrived.open();
        await once(signal, "abort");
        return { text: "Too late" };
      },
    ]);
    const stop = new AbortController();
    const result = ask({ signal: stop.signal });
    await arrived;
    stop.abort();
    expect(await result).toMatchObject({ outcome: "aborted", text: "" });
  });

  test("before the attempt sends nothing", async () => {
    const { ask } = await connect([]);
    expect((await ask({ signal: AbortSignal.abort() })).outcome).toBe("aborted");
  });
});

test.each([
  ["seconds", limited({ "retry-after": "2" }), 2000],
  ["milliseconds", limited({ "retry-after": "2", "retry-after-ms": "1500" }), 1500],
  ["a date that has passed", limited({ "retry-after": "Wed, 01 Jan 2020 00:00:00 GMT" }), 0],
  ["Gemini's words", refusal(429, "You exceeded your current quota. Please retry in 34.5s."), 34_500],
  ["Groq's words", refusal(429, "Please try again in 2m3.5s."), 123_500],
  ["no known form", limited({ "retry-after": "soon" }), undefined],
])("the time to retry is read from %s", async (_, reply, retryAfterMs) => {
  const { ask } = await connect([reply]);
  const fault = faultIn(await ask());
  expect([fault.code, fault.retryable, fault.retryAfterMs]).toEqual(["rate_limited", true, retryAfterMs]);
});

test("a 429 holds off that key on every worker, out of step, and no other key", async () => {
  const { ask, client, infra, model } = await connect([limited({ "retry-after": "60" })]);
  const elsewhere = await createModelClient(infra);
  onTestFinished(elsewhere.close);
  expect(client.cooldownMs(model.provider)).toBe(0);
  await ask();
  await expect.poll(() => elsewhere.cooldownMs(model.provider)).toBeGreaterThan(0);
  expect(
    new Set(Array.from({ length: 15 }, () => elsewhere.cooldownMs(model.provider))).size,
  ).toBeGreaterThan(5);
  expect(client.cooldownMs({ ...model.provider, apiKey: "another" })).toBe(0);
});

describe("retries", () => {
  function delays(fields: Partial<ModelFault>): number[] {
    const fault: ModelFault = { code: "unreachable", message: "", retryable: true, ...fields };
    return Array.from({ length: 100 }, (_, index) => retryDelayMs(fault, index + 1) ?? []).flat();
  }
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

  test("start under a second, grow, and give up within 15 s on a server that is down", () => {
    const waits = delays({});
    expect(waits[0]).toBeLessThan(1000);
    expect(waits).toEqual(waits.toSorted((a, b) => a - b));
    expect(sum(waits)).toBeGreaterThan(5000);
    expect(sum(waits)).toBeLessThan(15_000);
  });

  test("outlast a limit that is counted by the minute", () => {
    expect(sum(delays({ code: "rate_limited" }))).toBeGreaterThan(60_000);
  });

  test("never come before the time that the server named", () => {
    const waits = delays({ code: "rate_limited", retryAfterMs: 300_000 });
    expect(waits.map((wait) => wait >= 300_000 && wait <= 305_000)).toEqual(Array(10).fill(true));
  });

  test("are not made for a fault that will not pass", () => {
    expect(delays({ code: "bad_key", retryable: false })).toEqual([]);
  });
});
