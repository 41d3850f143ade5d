import { randomInt } from "node:crypto";
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@retinue/contracts";
import { z } from "zod";
import { QUEUE_BACKENDS } from "../servers/environment.ts";
import { check } from "./checks/index.ts";
import { FEWEST_CHATS, type Options, planFaults } from "./plan.ts";
import { type Outcome, runChaos } from "./run.ts";

const PROBLEMS_SHOWN = 10;
const USAGE =
  "npx pnpm chaos [--seed N] [--chats 1000] [--queue postgres|redis] [--limit SECONDS] [--overlap]";

function whole(min: number, max: number) {
  const message = `Give a whole number from ${min} to ${max}.`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message));
}

const Flags = z.object({
  seed: whole(0, 2 ** 32).default(() => randomInt(1_000_000)),
  chats: whole(FEWEST_CHATS, 10_000).default(1000),
  queue: z.enum(QUEUE_BACKENDS, "Give postgres or redis.").optional(),
  limit: whole(1, 24 * 3600).optional(),
  overlap: z.boolean().default(false),
});

function readFlags(): Options[] {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    options: { seed: text, chats: text, queue: text, limit: text, overlap: { type: "boolean" } },
  });
  const flags = Flags.safeParse(values);
  if (!flags.success)
    throw new Error(flags.error.issues.map(({ path, message }) => `--${path.join()}: ${message}`).join("\n"));
  const { seed, chats, queue, limit, overlap } = flags.data;
  // With few chats, one of two web processes might have no stream to lose.
  const shared = { seed, chats, overlap, limitSeconds: limit ?? 200 + chats, webs: chats < 50 ? 1 : 2 };
  return (queue ? [queue] : QUEUE_BACKENDS).map((queue) => ({ ...shared, queue }));
}

async function keep({ evidence, logs }: Outcome): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "retinue-chaos-report-"));
  await writeFile(join(folder, "evidence.json"), JSON.stringify(evidence));
  await writeFile(join(folder, "processes.log"), logs.join("\n"));
  return folder;
}

/** Returns whether every requirement held. */
async function runAndReport(options: Options, signal: AbortSignal): Promise<boolean> {
  const { seed, chats, queue, limitSeconds } = options;
  console.log(`\n${chats} chats, queue on ${queue}, seed ${seed}, at most ${limitSeconds} s`);
  for (const { kind, atChat } of planFaults(options)) console.log(`  At chat ${atChat}: ${kind}`);

  const outcome = await runChaos(options, { signal, say: console.log });
  const findings = check(outcome.evidence);
  for (const { requirement, summary, problems } of findings) {
    console.log(`${problems.length === 0 ? "✓" : "✗"} ${requirement}: ${summary}`);
    for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`    ${problem}`);
    if (problems.length > PROBLEMS_SHOWN) console.log(`    and ${problems.length - PROBLEMS_SHOWN} more`);
  }
  const retries = Object.entries(outcome.retries).map(([cause, count]) => `${count} × ${cause}`);
  console.log(`Clients asked again after: ${retries.join(", ") || "nothing"}`);

  const held = findings.every(({ problems }) => problems.length === 0);
  if (!held) console.log(`The evidence and the logs are in ${await keep(outcome)}`);
  return held;
}

const interrupted = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
  process.on(name, () =>
    interrupted.abort(new Error("Interrupted. Everything that it started has stopped.")),
  );

let runs: Options[] = [];
try {
  runs = readFlags();
  for (const options of runs) {
    interrupted.signal.throwIfAborted();
    if (!(await runAndReport(options, interrupted.signal))) process.exitCode = 1;
  }
} catch (error) {
  console.error(messageOf(interrupted.signal.reason ?? error));
  if (runs.length === 0) console.error(`Usage: ${USAGE}`);
  process.exitCode = 2;
}
