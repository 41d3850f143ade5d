import {
  createPostgresBackend,
  DEFAULT_SCHEMA,
  type Job,
  type JobsOptions,
  Queue,
  runMigrations,
  Worker,
  type WorkerOptions,
} from "bullmq";
import { openSignalPool } from "../servers/postgres.ts";
import { connectRedis, FAIL_FAST, type RedisServer } from "../servers/redis.ts";

export type JobData = { runId: string };
type Processor = (job: Pick<Job<JobData>, "data">) => Promise<void>;
type Tuning = Omit<WorkerOptions, "connection">;

/** BullMQ on one kind of server. */
export type QueueBackend = {
  add(jobs: { name: string; data: JobData; opts: JobsOptions }[]): Promise<unknown>;
  startWorker(process: Processor, tuning: Tuning): Promise<{ close(): Promise<void> }>;
  close(): Promise<void>;
};

const QUEUE_NAME = "runs";
const POOL_SIZE = 4;

export async function openPostgresBackend(
  url: string,
  onError: (error: Error) => void,
): Promise<QueueBackend> {
  const connection = openSignalPool(url, { size: POOL_SIZE, schema: DEFAULT_SCHEMA, onError });
  try {
    const client = await connection.connect();
    // It takes an advisory lock, so processes that start together take turns.
    await runMigrations(client).finally(() => client.release());
  } catch (error) {
    await connection.end();
    throw error;
  }
  const queue = new Queue(QUEUE_NAME, { connection }, createPostgresBackend).on("error", onError);
  await queue.waitUntilReady();
  return {
    add: (jobs) => queue.addBulk(jobs),
    async startWorker(process, tuning) {
      const worker = new Worker(QUEUE_NAME, process, { ...tuning, connection }, createPostgresBackend);
      await worker.on("error", onError).waitUntilReady();
      return worker;
    },
    async close() {
      await queue.close();
      await connection.end();
    },
  };
}

export async function openRedisBackend(
  server: RedisServer,
  onError: (error: Error) => void,
): Promise<QueueBackend> {
  const prefix = server.namespace;
  const producer = await connectRedis(server.url, FAIL_FAST, onError);
  const queue = new Queue(QUEUE_NAME, { connection: producer, prefix }).on("error", onError);
  await queue.waitUntilReady();
  return {
    add: (jobs) => queue.addBulk(jobs),
    async startWorker(process, tuning) {
      const connection = await connectRedis(server.url, { maxRetriesPerRequest: null }, onError);
      const worker = new Worker(QUEUE_NAME, process, { ...tuning, connection, prefix });
      await worker.on("error", onError).waitUntilReady();
      return { close: () => worker.close().finally(() => connection.disconnect()) };
    },
    async close() {
      await queue.close();
      producer.disconnect();
    },
  };
}
