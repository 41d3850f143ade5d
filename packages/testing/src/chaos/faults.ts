import { setTimeout as sleep } from "node:timers/promises";
import type { Member } from "../fleet/index.ts";
import { RECOVERY_LIMIT_MS } from "./checks/faults.ts";
import type { ModelCall, Strike } from "./evidence.ts";
import type { Options, PlannedFault } from "./plan.ts";
import type { Crashable, Site } from "./site.ts";
import { readActiveRunIds } from "./stored.ts";
import type { Trap } from "./trap.ts";

const LOOK_EVERY_MS = 20;

export type Scene = {
  options: Options;
  site: Site;
  trap: Trap;
  calls: ModelCall[];
  openPayments(): number;
  onStrike(strike: Strike): void;
  /** Gets what a process wrote, before it is replaced. */
  onKilled(member: Member): void;
  signal: AbortSignal;
};

export async function until<Value>(
  look: () => Value | undefined | false,
  signal: AbortSignal,
): Promise<Value> {
  for (;;) {
    signal.throwIfAborted();
    const value = look();
    if (value) return value;
    await sleep(LOOK_EVERY_MS);
  }
}

function present<Part>(part: Part | null | undefined, name: string): Part {
  if (!part) throw new Error(`The fleet has no such ${name}.`);
  return part;
}

/** Once the armed trap holds work, makes the fault happen, and resolves when what it broke is back. */
export async function strike(scene: Scene, { kind, downMs, web }: PlannedFault): Promise<void> {
  const { options, site, trap, calls, signal } = scene;
  const held = await until(() => trap.caught, signal);
  const activeRunIds = await readActiveRunIds(site.postgres.url);
  const at = Date.now();
  scene.onStrike({
    kind,
    at,
    worker: kind === "kill a worker" || kind === "freeze a worker" ? held.worker : null,
    activeRunIds,
    inFlight: {
      modelCalls: calls.filter((call) => call.outcome === "open").length,
      payments: scene.openPayments(),
    },
  });
  const worker = present(site.fleet.workers[held.worker], "worker");

  const isHeldCallAgain = ({ serial, chat, role }: ModelCall) =>
    serial > held.serial && chat === held.chat && role === held.role;
  const takenOver = () => until(() => calls.some(isHeldCallAgain), signal);
  /** The other worker has to manage alone, and no other fault may take the blame for a delay. */
  const leftAlone = async () => {
    if (!options.overlap) await until(() => Date.now() > at + RECOVERY_LIMIT_MS, signal);
  };

  async function interrupt(server: Crashable): Promise<void> {
    await server.stop();
    trap.release();
    await sleep(downMs, undefined, { signal });
    await server.start();
  }

  async function killed(member: Member): Promise<void> {
    // The whole group, since web's server is a child of the command.
    process.kill(-member.process.pid, "SIGKILL");
    await member.process.ended;
    scene.onKilled(member);
  }

  switch (kind) {
    case "kill a worker":
      await killed(worker);
      trap.release();
      await leftAlone();
      return worker.start();
    case "freeze a worker":
      await worker.kill("SIGSTOP");
      // It will wake to a whole reply, for a run that it has lost.
      trap.release();
      await takenOver();
      await worker.kill("SIGCONT");
      return leftAlone();
    case "kill web": {
      const member = present(site.fleet.webs[web], "web process");
      return interrupt({ stop: () => killed(member), start: member.start });
    }
    case "restart Postgres":
      return interrupt(site.postgres);
    case "interrupt the blob store":
      return interrupt(site.store);
    case "restart Redis":
      return interrupt(present(site.redis, "Redis"));
    case "empty Redis":
      await present(site.redis, "Redis").empty();
      return trap.release();
  }
}
