import { availableParallelism, cpus, totalmem } from "node:os";
import { messageOf } from "@retinue/contracts";
import { type Bench, progress, type Scenario } from "./bench.ts";
import { fanOut } from "./fan-out/fan-out.ts";
import { type Options, readOptions, usage } from "./options.ts";
import { markdown, type Outcome, type Row } from "./report.ts";
import { flood } from "./scenarios/flood.ts";
import { growth } from "./scenarios/growth.ts";
import { streaming } from "./scenarios/streaming.ts";
import { tokenDelay } from "./scenarios/token-delay.ts";
import { waiting } from "./scenarios/waiting.ts";
import { soak } from "./soak/soak.ts";
import { now } from "./statistics.ts";

const SCENARIOS: Record<string, Scenario> = {
  "fan-out": fanOut,
  streaming,
  waiting,
  "token-delay": tokenDelay,
  flood,
  growth,
  soak,
};
const ONLY_BY_NAME = ["soak"];

const deferred: (() => Promise<unknown>)[] = [];
let interrupted = false;
const interruption = new Promise<never>((_, reject) => {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      interrupted = true;
      reject(new Error("Interrupted."));
    });
  }
});

async function unwind(): Promise<void> {
  for (let stop = deferred.pop(); stop; stop = deferred.pop())
    await stop().catch((error: unknown) => progress(`Could not clean up: ${messageOf(error)}`));
}

async function run(name: string, scenario: Scenario, options: Options): Promise<Outcome> {
  const bench: Bench = { ...options, defer: (stop) => void deferred.push(stop) };
  const parts =
    "sideBySide" in scenario
      ? [{ label: name, rows: scenario.sideBySide(bench) }]
      : options.queues.map((queue) => ({
          label: `${name} on ${queue}`,
          rows: scenario.onEachQueue(bench, queue),
        }));
  const startedAt = now();
  const rows: Row[] = [];
  const failures: string[] = [];
  for (const part of parts) {
    if (interrupted) break;
    progress(`Measuring ${part.label}…`);
    const collect = async () => {
      for await (const row of part.rows) rows.push(row);
    };
    await Promise.race([collect(), interruption]).catch((error: unknown) => {
      failures.push(`${part.label}: ${messageOf(error)}`);
    });
    await unwind();
  }
  return { scenario: name, seconds: (now() - startedAt) / 1000, rows, failures };
}

async function main(): Promise<number> {
  const names = Object.keys(SCENARIOS);
  const options = readOptions(process.argv.slice(2), names);
  if (options.help) {
    console.log(usage(names));
    return 0;
  }
  if (process.platform !== "linux") throw new Error("The benchmark reads /proc, so it needs Linux.");
  const chosen =
    options.scenarios.length > 0 ? options.scenarios : names.filter((name) => !ONLY_BY_NAME.includes(name));
  const memory = `${(totalmem() / 2 ** 30).toFixed(0)} GB`;
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, Node ${process.version}`;
  if (!options.json) console.log(`${machine}\n`);

  const outcomes: Outcome[] = [];
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    if (interrupted || !chosen.includes(name)) continue;
    const outcome = await run(name, scenario, options);
    outcomes.push(outcome);
    if (!options.json) console.log(markdown(outcome));
  }
  if (options.json) console.log(JSON.stringify({ machine, flags: process.argv.slice(2), outcomes }, null, 2));
  return interrupted || outcomes.some(({ failures }) => failures.length > 0) ? 1 : 0;
}

const exitCode = await main().catch((error: unknown) => {
  progress(messageOf(error));
  return 1;
});
// The lanes of a scenario that failed may still hold timers.
process.stdout.write("", () => process.exit(exitCode));
