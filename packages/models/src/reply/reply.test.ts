import { describe, expect, test } from "vitest";
import { faultIn, frame, replyOf, useModelServers } from "../client.fixture.ts";

const connect = useModelServers();

const part = (
  index: number | undefined,
  id: string | undefined,
  name: string | undefined,
  written: unknown,
) => frame({ tool_calls: [{ index, id, function: { name, arguments: written } }] });

describe("tool calls are assembled whole", () => {
  const none = undefined;
  test.each([
    [
      "with no index",
      [part(none, "x", "a", '{"n"'), part(none, none, none, ":1}"), part(none, "y", "b", '{"n":2}')],
    ],
    ["all at index 0", [part(0, "x", "a", '{"n"'), part(0, none, none, ":1}"), part(0, "y", "b", '{"n":2}')]],
    [
      "starting at index 1",
      [part(1, "x", "a", '{"n":1}'), part(2, "y", "b", ""), part(2, none, none, '{"n":2}')],
    ],
    [
      "with blank ids and names later",
      [part(0, "x", "a", ""), part(0, "", "", '{"n":1}'), part(1, "y", "b", '{"n":2}')],
    ],
    ["with no ids or indexes", [part(none, none, "a", '{"n":1}'), part(none, none, "b", '{"n":2}')]],
    ["with one id for both", [part(0, "x", "a", '{"n":1}'), part(1, "x", "b", '{"n":2}')]],
    [
      "interleaved",
      [
        part(0, "x", "a", '{"n"'),
        part(1, "y", "b", '{"n"'),
        part(0, none, none, ":1}"),
        part(1, none, none, ":2}"),
      ],
    ],
    [
      "with the name on every fragment",
      [part(0, "x", "a", '{"n"'), part(0, "x", "a", ":1}"), part(1, "y", "b", '{"n":2}')],
    ],
    [
      "with a new id on every fragment",
      [part(0, "x", "a", '{"n"'), part(0, "z", none, ":1}"), part(1, "y", "b", '{"n":2}')],
    ],
    [
      "opened with {}",
      [part(0, "x", "a", "{}"), part(0, none, none, '{"n":1}'), part(1, "y", "b", '{"n":2}')],
    ],
    [
      "with the id before the name",
      [part(0, "x", "a", '{"n":1}'), part(0, "y", none, ""), part(0, none, "b", '{"n":2}')],
    ],
    ["with objects for arguments", [part(0, "x", "a", { n: 1 }), part(1, "y", "b", { n: 2 })]],
  ])("%s", async (_, frames) => {
    const { ask } = await connect([{ frames: [...frames, frame({}, "tool_calls")] }]);
    const { calls } = replyOf(await ask());
    expect(calls).toMatchObject([
      { name: "a", arguments: '{"n":1}' },
      { name: "b", arguments: '{"n":2}' },
    ]);
    expect(new Set(calls.map(({ id }) => id)).size).toBe(2);
  });

  test("when one tool is called twice with nothing to tell the calls apart", async () => {
    const { ask } = await connect([{ frames: [part(0, "", "a", '{"n":1}'), part(0, "", "a", '{"n":2}')] }]);
    expect(replyOf(await ask()).calls.map((call) => call.arguments)).toEqual(['{"n":1}', '{"n":2}']);
  });
});

test("two replies with the same call id share nothing", async () => {
  const reply = { calls: [{ id: "call_0", name: "a", arguments: {} }] };
  const { ask } = await connect([reply, reply]);
  expect(replyOf(await ask()).calls[0]?.id).not.toBe(replyOf(await ask()).calls[0]?.id);
});

test("calls under the finish reason stop are kept, and empty arguments become {}", async () => {
  const { ask } = await connect([{ calls: [{ name: "a", arguments: "" }], finish: "stop" }]);
  expect(replyOf(await ask())).toMatchObject({ finish: "stop", calls: [{ name: "a", arguments: "{}" }] });
});

test.each([
  ["length", "length"],
  ["model_length", "length"],
  ["content_filter", "content_filter"],
])("a reply cut by %s says so", async (finish, expected) => {
  const { ask } = await connect([{ calls: [{ name: "a", arguments: '{"n' }], finish }]);
  expect(replyOf(await ask()).finish).toBe(expected);
});

describe("the end of a stream", () => {
  const half = frame({ content: "Half" });

  test.each([
    ["neither a finish reason nor [DONE]", { frames: [half], end: "close" as const }, "cut_stream"],
    ["half a frame", { frames: [half, 'data: {"choi'], end: "close" as const }, "cut_stream"],
    ["a frame that is not JSON", { frames: [half, "data: {oops\n\n", frame({}, "stop")] }, "cut_stream"],
    ["[DONE] and nothing before it", { frames: [] }, "cut_stream"],
    ["an error frame", { frames: [half, { error: { message: "Overloaded" } }] }, "server_error"],
    [
      "an error event",
      { frames: [half, 'event: error\ndata: {"message":"Overloaded"}\n\n'] },
      "server_error",
    ],
    ["the finish reason error", { frames: [half, frame({}, "error")] }, "server_error"],
    [
      "a rate limit in a frame",
      { frames: [half, { error: { code: 429, message: "Slow" } }] },
      "rate_limited",
    ],
  ])("with %s is a failure that can be retried", async (_, reply, code) => {
    const { ask } = await connect([reply]);
    expect(faultIn(await ask())).toMatchObject({ code, retryable: true });
  });

  test.each([
    ["only [DONE]", { frames: [half] }],
    ["only a finish reason", { frames: [half, frame({}, "stop")], end: "close" as const }],
    ["[DONE] and no blank line", { frames: [half, "data: [DONE]"], end: "close" as const }],
    ["[DONE] on a connection left open", { frames: [half, "data: [DONE]\n\n"], end: "hang" as const }],
  ])("with %s is a whole reply", async (_, reply) => {
    const { ask } = await connect([reply]);
    expect(replyOf(await ask())).toMatchObject({ text: "Half", finish: "stop" });
  });
});

test("frames with no choices or no delta, and comments, are skipped", async () => {
  const frames = [
    { choices: [] },
    ": keep-alive\n\n",
    "data: ping\n\n",
    { choices: [{ index: 0 }] },
    {},
    frame({ content: "Hi" }, "stop"),
  ];
  const { ask } = await connect([{ frames }]);
  expect(replyOf(await ask()).text).toBe("Hi");
});

test("a server that ignores `stream` is understood", async () => {
  const body = { choices: [{ message: { content: "Hi" }, finish_reason: "stop" }] };
  const { ask, deltas } = await connect([{ status: 200, body }]);
  expect([replyOf(await ask()).text, deltas.text]).toEqual(["Hi", "Hi"]);
});

test("thinking and text parts come apart", async () => {
  const thinking = { type: "thinking", thinking: [{ type: "text", text: "Add them." }] };
  const { ask, deltas } = await connect([
    { frames: [frame({ content: [thinking] }), frame({ content: [{ type: "text", text: "4" }] }, "stop")] },
  ]);
  expect(replyOf(await ask())).toMatchObject({ reasoning: "Add them.", text: "4" });
  expect(deltas).toEqual({ reasoning: "Add them.", text: "4" });
});

test("reasoning that is sent in two fields is read once", async () => {
  const { ask } = await connect([{ frames: [frame({ reasoning: "Hm", reasoning_content: "Hm" }, "stop")] }]);
  expect(replyOf(await ask()).reasoning).toBe("Hm");
});

test("an emoji split over two frames stays whole, and nothing unstorable comes back", async () => {
  const call = {
    id: "x",
    function: { name: "a", arguments: '{"s":"\u0000"}' },
    extra_content: { s: "\uD83D" },
  };
  const { ask, deltas } = await connect([
    {
      frames: [
        frame({ content: "a\uD83D" }),
        frame({ content: "\uDE00\u0000" }),
        frame({ tool_calls: [call] }, "stop"),
      ],
    },
  ]);
  expect(replyOf(await ask())).toMatchObject({
    text: "a😀\uFFFD",
    calls: [{ arguments: '{"s":"\uFFFD"}', opaque: { extra_content: { s: "\uFFFD" } } }],
  });
  expect(deltas.text).toBe("a😀\uFFFD");
});

describe("usage", () => {
  test("is the last of the running totals", async () => {
    const frames = [1, 2, 3].map((n) => ({
      ...frame({ content: "x" }),
      usage: { prompt_tokens: 7, completion_tokens: n },
    }));
    const { ask } = await connect([{ frames }]);
    expect((await ask()).usage).toMatchObject({ inputTokens: 7, outputTokens: 3, estimated: false });
  });

  test.each([null, { input: 0, output: 0 }])(
    "is a marked estimate when the server reports %j",
    async (usage) => {
      const { ask } = await connect([{ text: "x".repeat(400), usage }]);
      const result = await ask({ system: "y".repeat(800) });
      expect(result.usage).toMatchObject({ inputTokens: 205, outputTokens: 100, estimated: true });
    },
  );

  test("includes reasoning that is counted only in the total", async () => {
    const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 160 };
    const { ask } = await connect([{ frames: [frame({ content: "x" }, "stop"), { usage }] }]);
    expect((await ask()).usage.outputTokens).toBe(60);
  });

  test("prices cached tokens apart, and a model with no price as unknown", async () => {
    const reply = { text: "x", usage: { input: 1000, cached: 800, output: 100 } };
    const { ask, model } = await connect([reply, reply]);
    const priced = await ask({ model: { ...model, price: { input: 10, cachedInput: 1, output: 30 } } });
    expect(priced.usage.costUsd).toBe((200 * 10 + 800 * 1 + 100 * 30) / 1e6);
    expect((await ask()).usage.costUsd).toBeNull();
  });

  test("is nothing for a refused request, and an estimate for a cut one", async () => {
    const { ask } = await connect([{ status: 503 }, { frames: [frame({ content: "Half" })], end: "close" }]);
    expect((await ask()).usage).toMatchObject({ inputTokens: 0, costUsd: 0, estimated: false });
    expect((await ask()).usage).toMatchObject({ outputTokens: 1, estimated: true });
  });
});
