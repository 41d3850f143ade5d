import { setMaxListeners } from "node:events";
import { messageOf } from "@retinue/contracts";
import type { Member } from "../fleet/index.ts";
import { Client } from "./client.ts";
import type { Evidence, SeenChat, Strike } from "./evidence.ts";
import { type Scene, strike, until } from "./faults.ts";
import { startModel } from "./model.ts";
import { startPayments } from "./payments.ts";
import { furnish, haveChat, type Team } from "./people.ts";
import { type Options, planFaults } from "./plan.ts";
import { type Defer, startSite } from "./site.ts";
import { readStored } from "./stored.ts";
import { Trap } from "./trap.ts";
import { WORKSPACES, workspaceOf } from "./workload.ts";

const CHATS_AT_ONCE = 24;

export type Outcome = {
  evidence: Evidence;
  /** How often clients had to ask again, by cause. */
  retries: Record<string, number>;
  /** What each web and worker process wrote. */
  logs: string[];
};

type Controls = { signal?: AbortSignal; say?(line: string): void };

/** Starts the chats in order, and each fault at its chat. Every chat has ended by the time it settles. */
async function play(scene: Scene, teams: Team[], chats: SeenChat[], halt: AbortController): Promise<void> {
  const { options, trap, signal } = scene;
  const underWay: Promise<unknown>[] = [];
  let started = 0;

  async function startChatsBefore(end: number): Promise<void> {
    while (started < end) {
      await until(() => started - chats.length < CHATS_AT_ONCE, signal);
      const team = teams[workspaceOf(started)];
      if (!team) throw new Error(`Chat ${started} has no workspace.`);
      underWay.push(haveChat(options.seed, team, started++).then((seen) => chats.push(seen)));
    }
  }

  const orHalt = (work: Promise<void>) => work.catch((error) => halt.abort(error));
  for (const fault of planFaults(options)) {
    await orHalt(startChatsBefore(fault.atChat));
    trap.arm();
    await Promise.all([orHalt(strike(scene, fault)), orHalt(startChatsBefore(fault.untilChat))]);
  }
  await Promise.all(underWay);
}

async function gather(options: Options, controls: Controls, defer: Defer): Promise<Outcome> {
  const startedAt = Date.now();
  const say = (line: string) => controls.say?.(`${((Date.now() - startedAt) / 1000).toFixed(0)} s: ${line}`);
  const halt = new AbortController();
  const { signal } = halt;
  setMaxListeners(0, signal);
  controls.signal?.addEventListener("abort", () => halt.abort(controls.signal?.reason));
  const timeIsUp = new Error(`The limit of ${options.limitSeconds} s was reached.`);
  const limit = setTimeout(() => halt.abort(timeIsUp), options.limitSeconds * 1000);
  defer(async () => clearTimeout(limit));

  const trap = new Trap();
  const model = await startModel(options.seed, trap);
  defer(model.close);
  const payments = await startPayments(trap);
  defer(payments.close);
  const site = await startSite(options, model.baseUrl, defer);
  defer(async () => trap.release());
  const { fleet } = site;

  const retries: Outcome["retries"] = {};
  const countRetry = (cause: string) => {
    retries[cause] = (retries[cause] ?? 0) + 1;
  };
  async function newTeam(): Promise<Team> {
    const { apiKey } = await fleet.createWorkspace();
    return furnish(new Client({ url: fleet.url, apiKey }, signal, countRetry), payments.url);
  }
  const teams = await Promise.all(Array.from({ length: WORKSPACES }, newTeam));
  say("the fleet is up");

  const chats: SeenChat[] = [];
  const strikes: Strike[] = [];
  const logs: string[] = [];
  const keepLog = (member: Member) => void logs.push(member.process.output());
  function onStrike(struck: Strike): void {
    const { kind, activeRunIds, inFlight } = struck;
    strikes.push(struck);
    say(
      `${kind}, with ${activeRunIds.length} runs active, ${inFlight.modelCalls} model calls and ${inFlight.payments} payments open, and ${chats.length} chats done`,
    );
  }
  const { calls, refusals } = model;
  const scene = {
    options,
    site,
    trap,
    calls,
    openPayments: payments.open,
    onStrike,
    onKilled: keepLog,
    signal,
  };
  await play(scene, teams, chats, halt);
  // At the time limit the checks still run, since they name what is stuck.
  if (signal.aborted && signal.reason !== timeIsUp) throw signal.reason;
  say(signal.aborted ? messageOf(signal.reason) : "all chats have ended");

  const stored = await readStored(site.postgres.url);
  for (const member of [...fleet.webs, ...fleet.workers]) keepLog(member);
  return {
    evidence: { options, calls, refusals, payments: payments.paid, chats, stored, strikes },
    retries,
    logs,
  };
}

/** One run on a fleet of its own. However it ends, everything that it started has stopped by then. */
export async function runChaos(options: Options, controls: Controls = {}): Promise<Outcome> {
  const stops: Parameters<Defer>[0][] = [];
  try {
    return await gather(options, controls, (stop) => stops.unshift(stop));
  } finally {
    for (const stop of stops) await stop().catch((error) => controls.say?.(messageOf(error)));
  }
}
