import { setTimeout as sleep } from "node:timers/promises";
import { newId, withLogContext } from "@retinue/infra";
import { createModelClient } from "@retinue/models";
import { openSandboxes } from "@retinue/sandbox";
import { closeIntegrations, sandboxTools } from "@retinue/tools";
import { deleteExpiredChats, emailWaitingPeople, foldTallies, type Services } from "@retinue/workspace";
import { sweepChat } from "../chat/recovery.ts";
import { flushRequests } from "../requests/recorder.ts";
import { advanceRoutingChecks } from "../routing/runner.ts";
import { findDueChats, renewLeases } from "../store/queries.ts";
import { transition } from "../store/transition.ts";
import { flushTelemetry, telemetryOf } from "../telemetry/telemetry.ts";
import { type RunSignals, SIGNAL_TOPIC } from "../topics.ts";
import { advanceTriggers, watchTriggerAccess } from "../triggers/runner.ts";
import { deliverWebhooks, stopWebhooks } from "../webhooks/index.ts";
import type { Timing, WorkerContext, WorkerOptions } from "./context.ts";
import { Driver } from "./driver.ts";
import { LiveText } from "./live-text.ts";
import { Lookups } from "./lookups.ts";
import { offeredRunReader } from "./offered.ts";

/** A dead worker's runs go on after at most the lease and one sweep. */
const TIMING: Timing = { leaseMs: 10_000, renewEveryMs: 2000, sweepEveryMs: 1000, fairShareMs: 5000 };
const ROUTING_EVERY_MS = 500;
const TRIGGERS_EVERY_MS = 500;
/** After any change of access, this reads every trigger that is not paused. */
const TRIGGER_ACCESS_EVERY_MS = 3000;
const WEBHOOKS_EVERY_MS = 500;
const EMAIL_EVERY_MS = 5000;
const TALLY_EVERY_MS = 10_000;
const RETENTION_EVERY_MS = 60_000;
const FORGET_WORKERS_AFTER_MS = 60 * 60 * 1000;

export type Worker = { stop(): Promise<void> };

async function every(
  services: Services,
  intervalMs: number,
  signal: AbortSignal,
  chore: (services: Services) => Promise<void>,
) {
  while (await sleep(intervalMs, true, { signal }).catch(() => false)) {
    await chore(services).catch((err) => services.log.warn({ err }, `The worker's ${chore.name} failed`));
  }
}

export async function startWorker(services: Services, options: WorkerOptions = {}): Promise<Worker> {
  const { db, bus, queue, log, config } = services;
  const id = newId();
  const drivers = new Set<Driver>();
  const stopping = new AbortController();

  const [models, sandboxes] = await Promise.all([
    createModelClient(services),
    openSandboxes(services),
    telemetryOf(services)?.outlets,
  ]);
  const context: WorkerContext = {
    services,
    timing: { ...TIMING, ...options.timing },
    pause: options.pause,
    models,
    sandboxes,
    lookups: new Lookups(services, sandboxTools(sandboxes)),
    liveText: new LiveText(services),
    isFull: () => drivers.size >= config.workerConcurrency,
  };

  const readOffered = offeredRunReader(db.pool);

  async function handle(runId: string): Promise<void> {
    const offered = await readOffered(runId);
    if (!offered) return;
    const { workspaceId, conversationId } = offered;
    await withLogContext({ workspaceId, conversationId, runId }, () => drive(new Driver(context, offered)));
  }

  async function drive(driver: Driver): Promise<void> {
    drivers.add(driver);
    if (stopping.signal.aborted) driver.handOver();
    try {
      await driver.drive();
    } catch (err) {
      log.error({ err }, "A run was dropped; the sweeper will offer it again");
    } finally {
      drivers.delete(driver);
    }
  }

  async function renewal(): Promise<void> {
    await context.pause?.({ point: "before-renewal" });
    const claims = [...drivers].flatMap((driver) => driver.claim ?? []);
    if (claims.length === 0) return;
    const ids = claims.map((claim) => claim.runId);
    const epochs = claims.map((claim) => claim.epoch);
    const lost = (await renewLeases(db.pool, ids, epochs, context.timing.leaseMs)) ?? [];
    for (const driver of drivers) {
      if (lost.some(({ runId, epoch }) => runId === driver.runId && epoch === driver.claim?.epoch))
        driver.abort();
    }
  }

  async function heartbeat(): Promise<void> {
    const seen = { sandbox: sandboxes.kind, seenAt: new Date() };
    await db.prisma.worker.upsert({ where: { id }, create: { id, ...seen }, update: seen });
  }

  async function sweep(): Promise<void> {
    await context.pause?.({ point: "before-sweep" });
    const due = (await findDueChats(db.pool)) ?? [];
    // After an outage of the database every lease has run out, this worker's own included.
    if (due.length > 0) await renewal();
    for (const key of due) {
      await transition(services, key, (chat) => sweepChat(chat, !context.isFull())).catch((err) =>
        log.warn({ err, ...key }, "Could not sweep a chat"),
      );
    }
  }

  const unsubscribe = await bus.subscribe(SIGNAL_TOPIC, (message) => {
    const { abort, nudge }: RunSignals = JSON.parse(message);
    for (const driver of drivers) {
      if (abort.includes(driver.runId)) driver.abort();
      if (nudge.includes(driver.runId)) driver.nudge();
    }
  });
  const triggerAccess = await watchTriggerAccess(services);
  const consumer = await queue.consume(handle, { concurrency: config.workerConcurrency });
  await db.prisma.worker.deleteMany({
    where: { seenAt: { lt: new Date(Date.now() - FORGET_WORKERS_AFTER_MS) } },
  });
  await heartbeat();
  const chores = [
    every(services, context.timing.renewEveryMs, stopping.signal, renewal),
    every(services, TIMING.renewEveryMs, stopping.signal, heartbeat),
    every(services, context.timing.sweepEveryMs, stopping.signal, sweep),
    every(services, ROUTING_EVERY_MS, stopping.signal, advanceRoutingChecks),
    every(services, TRIGGERS_EVERY_MS, stopping.signal, advanceTriggers),
    every(services, TRIGGER_ACCESS_EVERY_MS, stopping.signal, triggerAccess.check),
    every(services, WEBHOOKS_EVERY_MS, stopping.signal, deliverWebhooks),
    every(services, EMAIL_EVERY_MS, stopping.signal, emailWaitingPeople),
    every(services, TALLY_EVERY_MS, stopping.signal, foldTallies),
    every(services, RETENTION_EVERY_MS, stopping.signal, deleteExpiredChats),
  ];

  return {
    async stop() {
      stopping.abort();
      // First no more jobs, or this worker would take the very runs that it hands over.
      const closed = consumer.close();
      for (const driver of drivers) driver.handOver();
      await Promise.all([closed, ...chores]);
      unsubscribe();
      triggerAccess.stop();
      await Promise.all([
        sandboxes.close(),
        closeIntegrations(services),
        models.close(),
        stopWebhooks(services),
        flushRequests(services),
        flushTelemetry(services),
        db.prisma.worker.deleteMany({ where: { id } }),
      ]);
    },
  };
}
