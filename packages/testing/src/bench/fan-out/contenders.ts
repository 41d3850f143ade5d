import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { startCluster } from "@retinue/db/cluster";
import { databaseAt, runSql } from "../../servers/databases.ts";
import type { Bench } from "../bench.ts";
import { type Helper, startHelper } from "../helper-process.ts";
import { type Model, startModel } from "../model/model.ts";
import type { Queue } from "../options.ts";
import { connect, type Database } from "../site/database.ts";
import { postgresPid, startSite } from "../site/site.ts";
import { Measured, runWorkload, type Workload } from "./workload.ts";

export const FLOOR = "Bare openai client";
export const DEEPAGENTS = "deepagents on Postgres";
export const DBOS = "DBOS with a 50 ms queue";

const PEERS = [
  { name: DEEPAGENTS, options: { file: "deepagents" } },
  { name: DBOS, options: { file: "dbos", queue: true, pollMs: 50 } },
];
/** The peers' host looks for the model there. */
const PEERS_MODEL_PORT = 7100;
/** All that a peer inherits, so that none reports to its makers. */
const PEER_ENV = {
  NODE_ENV: "production",
  DO_NOT_TRACK: "1",
  OTEL_SDK_DISABLED: "true",
  LANGSMITH_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
} as const;

export type Contender = {
  name: string;
  queue?: Queue;
  pids: Record<string, number>;
  database?: Database;
  measure(workload: Workload): Promise<Measured>;
};

const measuring = (helper: Helper) => async (workload: Workload) =>
  Measured.parse(await helper.call("measure", workload));

async function startRetinue(bench: Bench, queue: Queue, model: Model): Promise<Contender> {
  const { name, pids, database, addTeam } = await startSite(bench, queue, model);
  const team = await addTeam();
  async function measure(workload: Workload): Promise<Measured> {
    let answerMs = 0;
    const measured = await runWorkload(workload, async () => {
      const answer = await team.fanOut({ n: workload.n, latency: workload.latency });
      answerMs = answer.answerMs;
      return answer.orderId;
    });
    return { ...measured, answerMs };
  }
  return { name, queue, pids, database, measure };
}

/** Their Postgres is started by the code that starts Retinue's, and so has its settings. */
async function startPeers(bench: Bench, host: string): Promise<Contender[]> {
  const directory = await mkdtemp(join(tmpdir(), "retinue-peers-"));
  bench.defer(() => rm(directory, { recursive: true, force: true }));
  const cluster = await startCluster({ directory });
  bench.defer(cluster.stop);
  const peers: Contender[] = [];
  for (const { name, options } of PEERS) {
    await runSql(cluster.url, `CREATE DATABASE ${options.file}`);
    const databaseUrl = databaseAt(cluster.url, options.file);
    const helper = await startHelper(bench, host, ["host", JSON.stringify({ ...options, databaseUrl })], {
      execPath: process.env.BENCH_PEERS_NODE || process.execPath,
      execArgv: [],
      env: PEER_ENV,
    });
    const pids = { library: helper.pid, Postgres: await postgresPid(directory) };
    peers.push({ name, pids, database: await connect(bench, databaseUrl), measure: measuring(helper) });
  }
  return peers;
}

export async function startContenders(bench: Bench): Promise<{ model: Model; contenders: Contender[] }> {
  const host = process.env.BENCH_PEERS ? resolve(process.env.BENCH_PEERS, "run.mjs") : null;
  if (host && !existsSync(host))
    throw new Error(`BENCH_PEERS must name the peers' folder: ${host} is missing.`);
  const model = await startModel(bench, host ? PEERS_MODEL_PORT : 0);
  const floor = await startHelper(bench, join(import.meta.dirname, "floor.ts"), [model.baseUrl]);
  const contenders: Contender[] = [{ name: FLOOR, pids: { library: floor.pid }, measure: measuring(floor) }];
  for (const queue of bench.queues) contenders.push(await startRetinue(bench, queue, model));
  if (host) contenders.push(...(await startPeers(bench, host)));
  return { model, contenders };
}
