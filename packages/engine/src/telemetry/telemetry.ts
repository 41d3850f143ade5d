import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, notFound } from "@retinue/contracts";
import { withLogContext } from "@retinue/infra";
import type { Services } from "@retinue/workspace";
import type { Chat } from "../chat/chat.ts";
import { endedAttempts, endedRuns, errorOfRun } from "./endings.ts";
import type { Metrics } from "./metrics.ts";
import { watchQueue } from "./queue-waits.ts";
import type { Tracer } from "./tracer.ts";

/** A collector that is down does not hold up a shutdown for longer. */
const FLUSH_PATIENCE_MS = 2000;

type Outlets = { tracer: Tracer | null; metrics: Metrics | null };
type Telemetry = { outlets: Promise<Outlets>; recording: Set<Promise<void>> };

const opened = new WeakMap<Services, Telemetry>();

/** Each library is loaded only where the operator has turned it on. */
async function openOutlets(services: Services): Promise<Outlets> {
  const { tracing, metricsToken } = services.config;
  const tracer =
    tracing &&
    (await import("./tracer.ts")
      .then(({ openTracer }) => openTracer(services, tracing))
      .catch((error: unknown) => {
        services.log.error(`No traces are sent. ${messageOf(error)}`);
        return null;
      }));
  return { tracer, metrics: metricsToken ? new (await import("./metrics.ts")).Metrics(services) : null };
}

/** Null while traces and metrics are both off. */
export function telemetryOf(services: Services): Telemetry | null {
  if (!services.config.tracing && !services.config.metricsToken) return null;
  const telemetry = opened.get(services) ?? {
    outlets: withLogContext({}, () => openOutlets(services)),
    recording: new Set(),
  };
  opened.set(services, telemetry);
  return telemetry;
}

/** A reason's text may quote the chat, so only its code is logged. */
function logEndedRuns({ log }: Services, chat: Chat): void {
  for (const run of endedRuns(chat)) {
    const { id: runId, parentRunId, agentId, kind, status } = run;
    const end = { status, reasonCode: run.ending?.reasonCode, durationMs: chat.now - run.createdAt };
    log[errorOfRun(run) ? "warn" : "info"]({ runId, parentRunId, agentId, kind, ...end }, "A run ended");
  }
}

/** Call it on a chat as it was read, and what it returns after the commit. No run waits for what that starts. */
export function observe(services: Services, chat: Chat): () => void {
  const telemetry = telemetryOf(services);
  if (!telemetry) return () => logEndedRuns(services, chat);
  const endedWaits = watchQueue(chat);

  const record = async () => {
    // Before anything is awaited: the chat's next transition may go on with the same rows.
    const waits = endedWaits();
    const [{ tracer, metrics }, attempts] = await Promise.all([
      telemetry.outlets,
      endedAttempts(services, chat),
    ]);
    metrics?.record(chat, attempts, waits);
    await tracer?.record(chat, attempts);
  };
  return () => {
    logEndedRuns(services, chat);
    const recorded = record()
      .catch((err) => services.log.warn({ err }, "Could not record spans or metrics"))
      .finally(() => telemetry.recording.delete(recorded));
    telemetry.recording.add(recorded);
  };
}

/** Sends the spans and stores the counts that this process still holds. It never rejects. */
export async function flushTelemetry(services: Services): Promise<void> {
  const telemetry = opened.get(services);
  if (!telemetry) return;
  const [{ tracer, metrics }] = await Promise.all([telemetry.outlets, ...telemetry.recording]);
  const sent = Promise.race([tracer?.flush(), sleep(FLUSH_PATIENCE_MS, undefined, { ref: false })]);
  await Promise.all([sent, metrics?.flush()]);
}

/** Of the whole instance, in Prometheus's text format. The caller has checked the right to it. */
export async function scrapeMetrics(services: Services): ReturnType<Metrics["scrape"]> {
  const outlets = await telemetryOf(services)?.outlets;
  if (!outlets?.metrics) throw notFound("page");
  return outlets.metrics.scrape();
}
