import { appendFile, mkdir, readdir, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@retinue/contracts";
import { type Bench, progress, type Scenario } from "../bench.ts";
import { type Model, startModel } from "../model/model.ts";
import type { Queue } from "../options.ts";
import { load, row } from "../report.ts";
import { watchCpu } from "../site/processes.ts";
import { type Site, startSite } from "../site/site.ts";
import { now, sum } from "../statistics.ts";
import { readGauges } from "./gauges.ts";
import { holdChat } from "./traffic.ts";
import { type Sample, verdicts } from "./verdicts.ts";

const DAY_MS = 24 * 60 * 60_000;
const SHORT_GRACE_SECONDS = 120;

/**
 * The bytes of a deleted chat stay for one to two hours, which is longer than the soak. So whatever has
 * waited for two minutes is made a day older, and the worker's own clean-up removes what is unused.
 */
async function shortenGrace({ database, dataDir }: Site): Promise<void> {
  const folder = join(dataDir, "blobs");
  const dayAgo = new Date(Date.now() - DAY_MS);
  for (const name of await readdir(folder, { recursive: true }).catch(() => [])) {
    const blob = await stat(join(folder, name)).catch(() => null);
    if (blob?.isFile() && blob.mtimeMs < Date.now() - SHORT_GRACE_SECONDS * 1000)
      await utimes(join(folder, name), dayAgo, dayAgo).catch(() => {});
  }
  await database.rows(
    `UPDATE "File" SET "releasedAt" = $1 WHERE "releasedAt" < now() - make_interval(secs => $2)`,
    [dayAgo, SHORT_GRACE_SECONDS],
  );
  await database.rows(`
    INSERT INTO "Cleanup" ("workspaceId", "dueAt") SELECT id, now() FROM "Workspace" ON CONFLICT DO NOTHING`);
}

async function prepare(bench: Bench, queue: Queue, model: Model) {
  const site = await startSite(bench, queue, model);
  const team = await site.addTeam();
  const record = (entry: object) =>
    appendFile(bench.soakFile, `${JSON.stringify({ at: new Date(), queue, ...entry })}\n`);

  return async function run() {
    const startedAt = now();
    const lengthMs = bench.size("soak-seconds") * 1000;
    const cpuUsed = watchCpu(site.pids);
    const cores = () => sum([...cpuUsed().values()]) / (now() - startedAt);
    const samples: Sample[] = [];
    const failures: string[] = [];
    const open = new Set<Promise<unknown>>();
    let chats = 0;

    async function every(periodMs: number, act: () => unknown) {
      for (let dueMs = periodMs; dueMs <= lengthMs; dueMs += periodMs) {
        await delay(Math.max(0, startedAt + dueMs - now()));
        await act();
      }
    }
    function fail(error: unknown) {
      failures.push(messageOf(error));
      progress(`${site.name}: ${messageOf(error)}`);
      return record({ failure: messageOf(error) });
    }
    function startChat() {
      const chat = holdChat(team, chats++).catch(fail);
      open.add(chat);
      void chat.then(() => open.delete(chat));
    }
    async function sample() {
      const gauges = await readGauges(site);
      samples.push({ atMs: now() - startedAt, gauges });
      const values = Object.fromEntries(gauges.map(({ name, value }) => [name, Number(value.toFixed(2))]));
      await record({ chats, failed: failures.length, cores: cores(), load: load(), ...values });
      await shortenGrace(site);
    }
    await Promise.all([
      every(bench.size("chat-ms"), startChat),
      every(bench.size("sample-seconds") * 1000, () => sample().catch(fail)),
    ]);
    await Promise.all(open);
    const totals = [row("Chats", site.name, chats, ""), row("CPU", site.name, cores(), "cores")];
    return { rows: [...totals, ...verdicts(site.name, samples)], failures };
  };
}

export const soak: Scenario = {
  async *sideBySide(bench) {
    if (bench.size("soak-seconds") < 3 * bench.size("sample-seconds"))
      throw new Error("--soak-seconds must be at least three times --sample-seconds.");
    await mkdir(dirname(bench.soakFile), { recursive: true });
    await writeFile(bench.soakFile, "");
    const model = await startModel(bench);
    const runs = [];
    for (const queue of bench.queues) runs.push(await prepare(bench, queue, model));
    progress(`Samples go to ${bench.soakFile}.`);
    const results = await Promise.all(runs.map((run) => run()));
    yield* results.flatMap(({ rows }) => rows);
    const failures = results.flatMap((result) => result.failures);
    if (failures.length > 0) throw new Error(`${failures.length} went wrong, the first with: ${failures[0]}`);
  },
};
