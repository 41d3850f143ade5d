import { json } from "node:stream/consumers";
import { flushTelemetry, startWorker } from "@retinue/engine";
import { gate, type Script, startModelServer } from "@retinue/testing";
import { serve } from "@retinue/testing/sso";
import { openServices } from "@retinue/workspace";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { failure, ORIGIN, testApi } from "../test-api.ts";
import { onBehalfOf } from "./log-context.ts";
import { serveMetrics } from "./metrics.ts";

const TOKEN = "metrics".padEnd(32, "m");

const Attributes = z
  .array(z.object({ key: z.string(), value: z.record(z.string(), z.unknown()) }))
  .transform((list) => Object.fromEntries(list.map(({ key, value }) => [key, Object.values(value)[0]])));
const Span = z.looseObject({
  traceId: z.string(),
  spanId: z.string(),
  parentSpanId: z.string().optional(),
  name: z.string(),
  endTimeUnixNano: z.coerce.bigint().transform(Number),
  attributes: Attributes,
});
const Export = z.object({
  resourceSpans: z.array(
    z.object({
      resource: z.object({ attributes: Attributes }),
      scopeSpans: z.array(z.object({ spans: z.array(Span) })),
    }),
  ),
});

/** Everything that a person, the model or a tool writes here has the word "private" in it. */
function leadAndClone(cloneAsked: { open(): void }, cloneMayGoOn: Promise<void>): Script {
  return async ({ system, toolResults, lastUser, body }) => {
    if (!system.includes("working as a subagent")) {
      if (lastUser.includes("fail")) return { status: 400, body: { error: { message: "private refusal" } } };
      if (toolResults.length > 0) return { text: "private answer" };
      return {
        calls: [{ name: "invoke_agent", arguments: { prompt: "private task" } }],
        usage: { input: 70, output: 7, cached: 30 },
      };
    }
    if (toolResults.length > 0) return { text: "private result" };
    cloneAsked.open();
    await cloneMayGoOn;
    // The client logs that it leaves this out, which shows what a line from outside the engine carries.
    if ("stream_options" in body) {
      return { status: 400, body: { error: { message: "Unrecognized request argument: stream_options" } } };
    }
    return { calls: [{ name: "read_file", arguments: { path: "private.txt" } }] };
  };
}

/** The API, workers and a collector, each with its own connections, as separate processes have. */
async function observed(variables: Record<string, string> = {}, { collectorAnswers = true } = {}) {
  const spans: (z.infer<typeof Span> & { process: unknown })[] = [];
  const collector = await serve(async (request, response) => {
    for (const { resource, scopeSpans } of Export.parse(await json(request)).resourceSpans) {
      const process = resource.attributes["service.instance.id"];
      spans.push(...scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ ...span, process }))));
    }
    if (collectorAnswers) response.end("{}");
  });
  const [cloneAsked, cloneMayGoOn] = [gate(), gate()];
  const model = await startModelServer(leadAndClone(cloneAsked, cloneMayGoOn));
  onTestFinished(async () => {
    cloneMayGoOn.open();
    await Promise.all([model.close(), collector.close()]);
  });
  const otel = {
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    ...variables,
  };
  for (const [name, value] of Object.entries(otel)) vi.stubEnv(name, value);
  const api = await testApi(undefined, {
    ...otel,
    OPENAI_BASE_URL: model.baseUrl,
    RETINUE_MODEL: "scripted",
  });
  const id = await api.owner.chat({ name: "Lead" });

  async function worker() {
    const services = await openServices(api.services.config, "worker");
    const running = await startWorker(services);
    let stopped: Promise<void> | undefined;
    const stop = () => (stopped ??= running.stop().then(() => services.close()));
    onTestFinished(stop);
    return { stop };
  }
  const send = (text: string) => api.owner.call(`POST /conversations/${id}/messages`, { json: { text } });
  async function ask(text: string) {
    await send(text);
    await api.owner.idle(id);
  }
  const scrape = (token: string) =>
    serveMetrics(
      api.services,
      new Request(`${ORIGIN}/api/metrics`, { headers: { authorization: `Bearer ${token}` } }),
    );
  return { api, id, spans, worker, send, ask, scrape, cloneAsked, cloneMayGoOn };
}

test("a tree that moves between workers is one trace, counted once and logged by its ids, without content", async () => {
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const { api, id, spans, worker, send, ask, scrape, cloneAsked, cloneMayGoOn } = await observed({
    RETINUE_METRICS_TOKEN: TOKEN,
    RETINUE_LOG_LEVEL: "info",
  });
  const { workspaceId, userId } = api.owner.actor;
  const first = await worker();
  await send("private question");
  await cloneAsked;
  await first.stop();
  cloneMayGoOn.open();
  const second = await worker();
  await api.owner.idle(id);
  await ask("private: fail");
  await second.stop();
  await send("private, and never taken up");
  const whileQueued = await (await scrape(TOKEN)).text();
  await api.owner.client.conversations.cancel({ id });
  await flushTelemetry(api.services);
  await expect.poll(() => spans.length).toBe(11);
  spans.sort((a, b) => a.endTimeUnixNano - b.endTimeUnixNano);

  const trees = [...new Set(spans.map(({ traceId }) => traceId))].map((traceId) => {
    const tree = spans.filter((span) => span.traceId === traceId);
    const below = (parent: string | undefined, indent: string): string[] =>
      tree
        .filter(({ parentSpanId }) => parentSpanId === parent)
        .flatMap(({ name, spanId, attributes }) => [
          `${indent}${name} ${attributes["error.type"] ?? ""}`.trimEnd(),
          ...below(spanId, `${indent}  `),
        ]);
    return { processes: new Set(tree.map(({ process }) => process)).size, spans: below(undefined, "") };
  });
  expect(trees).toEqual([
    {
      processes: 2,
      spans: [
        "invoke_agent Lead",
        "  chat scripted",
        "  invoke_agent Lead",
        "    chat scripted lost",
        "    chat scripted",
        "    execute_tool read_file tool_error",
        "    chat scripted",
        "  chat scripted",
      ],
    },
    { processes: 1, spans: ["invoke_agent Lead model_failure", "  chat scripted bad_request"] },
    { processes: 1, spans: ["invoke_agent Lead"] },
  ]);
  expect(new Set(spans.map(({ spanId }) => spanId)).size).toBe(11);
  expect(JSON.stringify(spans)).not.toContain("private");

  const { prisma } = api.services.db;
  const { _sum: ledger } = await prisma.attempt.aggregate({
    where: { workspaceId },
    _sum: { inputTokens: true, cachedInputTokens: true, outputTokens: true },
  });
  expect(ledger.cachedInputTokens).toBe(30);
  const tokens = (name: string) =>
    spans.reduce((sum, { attributes }) => sum + Number(attributes[`gen_ai.usage.${name}_tokens`] ?? 0), 0);
  expect({
    inputTokens: tokens("input"),
    cachedInputTokens: tokens("cache_read.input"),
    outputTokens: tokens("output"),
  }).toEqual(ledger);

  const metrics = await (await scrape(TOKEN)).text();
  expect(whileQueued).toContain('retinue_live_runs{kind="root",status="queued"} 1');
  expect(metrics.split("\n")).toEqual(
    expect.arrayContaining([
      'retinue_runs_total{kind="root",status="completed"} 1',
      'retinue_runs_total{kind="root",status="error"} 1',
      'retinue_runs_total{kind="root",status="cancelled"} 1',
      'retinue_runs_total{kind="subagent",status="completed"} 1',
      'retinue_run_errors_total{reason="model_failure"} 1',
      'retinue_queue_wait_seconds_count{waiting_for="place"} 1',
      'retinue_queue_wait_seconds_count{waiting_for="worker"} 5',
      'retinue_live_runs{kind="root",status="queued"} 0',
    ]),
  );
  expect(metrics).toMatch(/^retinue_model_request_duration_seconds_count{.*outcome="reply".*} 4$/m);
  expect(metrics).toMatch(/^retinue_model_errors_total{.*code="bad_request".*} 1$/m);
  expect(metrics).toMatch(
    new RegExp(`^retinue_model_tokens_total{.*type="input".*} ${ledger.inputTokens}$`, "m"),
  );
  expect(metrics).not.toMatch(new RegExp(`Lead|scripted|${workspaceId}`));
  expect(await failure(scrape("wrong"))).toMatch(/^401/);

  const request = new Request(`${ORIGIN}/api/v1/conversations/${id}`, { headers: { cookie: userId } });
  await onBehalfOf(request, () => api.handle(request).then(() => api.services.log.info("In a request")));
  const lines = written.mock.calls.map(([line]) => String(line)).filter((line) => line.includes(id));
  const clone = await prisma.run.findFirstOrThrow({ where: { workspaceId, kind: "clone" } });
  const chat = { workspaceId, conversationId: id };
  const ended = { ...chat, msg: "A run ended", runId: expect.any(String) };
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { ...chat, runId: clone.id, msg: expect.stringContaining("adapted the request") },
    { ...ended, runId: clone.id, level: "info", status: "completed" },
    { ...ended, runId: clone.parentRunId, level: "info", status: "completed" },
    { ...ended, level: "warn", status: "error", reasonCode: "model_failure" },
    { ...ended, level: "info", status: "cancelled" },
    { ...chat, userId, msg: "In a request" },
  ]);
  expect(lines.join()).not.toContain("private");
});

test("content is sent when the operator asks, and runs do not wait for a collector that hangs", async () => {
  const { spans, worker, ask, scrape, cloneMayGoOn } = await observed(
    {
      OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: "SPAN_ONLY",
      OTEL_BSP_SCHEDULE_DELAY: "1",
      RETINUE_LOG_LEVEL: "silent",
    },
    { collectorAnswers: false },
  );
  cloneMayGoOn.open();
  const { stop } = await worker();
  await ask("private question");
  await stop();
  await expect.poll(() => spans.length).toBe(7);
  spans.sort((a, b) => a.endTimeUnixNano - b.endTimeUnixNano);

  const contentOf = (name: string) => JSON.stringify(spans.filter((span) => span.name === name));
  expect(contentOf("invoke_agent Lead")).toMatch(
    /private task.*private result.*private question.*private answer/,
  );
  expect(contentOf("chat scripted")).toMatch(/private question.*tool_call.*private task.*tool_call_response/);
  expect(contentOf("execute_tool read_file")).toContain("private.txt");
  expect(await failure(scrape(TOKEN))).toMatch(/^404/);
});
