import {
  createPostgresBackend,
  DEFAULT_SCHEMA,
  Job,
  type JobsOptions,
  Queue,
  runMigrations,
  Worker,
} from "bullmq";
import { openSignalPool } from "../servers/postgres.ts";
import { connectRedis, FAIL_FAST, type RedisServer } from "../servers/redis.ts";

/** The id of the run or the document to look at. */
export type JobData = { id: string };

/** A BullMQ worker whose jobs are fetched by hand. */
export type JobSource = {
  worker: Pick<Worker<JobData>, "getNextJob" | "extendJobLocks">;
  /** Ends a wait for the next job. */
  interrupt(): Promise<void>;
  close(): Promise<void>;
};

/** BullMQ on one kind of server. */
export type QueueBackend = {
  add(jobs: { name: string; data: JobData; opts: JobsOptions & { jobId: string } }[]): Promise<unknown>;
  openSource(): Promise<JobSource>;
  close(): Promise<void>;
};

export type QueueName = "runs" | "documents";

/** Each queue has connections of its own. A worker keeps one of them for listening. */
const POOL_SIZES: Record<QueueName, number> = { runs: 4, documents: 2 };
export const LOCK_MS = 30_000;
const WORKER_OPTIONS = { autorun: false, lockDuration: LOCK_MS };

export async function openPostgresBackend(
  url: string,
  queueName: QueueName,
  onError: (error: Error) => void,
): Promise<QueueBackend> {
  const connection = openSignalPool(url, { size: POOL_SIZES[queueName], schema: DEFAULT_SCHEMA, onError });
  try {
    const client = await connection.connect();
    // It takes an advisory lock, so processes that start together take turns.
    await runMigrations(client).finally(() => client.release());
  } catch (error) {
    await connection.end();
    throw error;
  }
  const queue = new Queue(queueName, { connection }, createPostgresBackend).on("error", onError);
  await queue.waitUntilReady();
  return {
    // On Postgres, Queue.addBulk makes two temporary tables for each call, and FlowProducer.addBulk hides
    // failures. The backend's call for flows does neither.
    async add(jobs) {
      const results = await queue.getBackend().addFlow(
        jobs.map(({ name, data, opts }) => ({
          queueName,
          prefix: "",
          jobId: opts.jobId,
          jobData: new Job(queue, name, data, opts).asJSON(),
          parentKeyOpts: {},
        })),
      );
      for (const [error] of results) if (error) throw error;
    },
    async openSource() {
      const worker = new Worker(queueName, null, { ...WORKER_OPTIONS, connection }, createPostgresBackend);
      await worker.on("error", onError).waitUntilReady();
      await worker.startStalledCheckTimer();
      return {
        worker,
        interrupt: () => worker.getBackend().disconnectBlocking(),
        close: () => worker.close(true),
      };
    },
    async close() {
      await queue.close();
      await connection.end();
    },
  };
}

export async function openRedisBackend(
  server: RedisServer,
  queueName: QueueName,
  onError: (error: Error) => void,
): Promise<QueueBackend> {
  const prefix = server.namespace;
  const producer = await connectRedis(server.url, FAIL_FAST, onError);
  const queue = new Queue(queueName, { connection: producer, prefix }).on("error", onError);
  await queue.waitUntilReady();
  return {
    add: (jobs) => queue.addBulk(jobs),
    async openSource() {
      const connection = await connectRedis(server.url, { maxRetriesPerRequest: null }, onError);
      const worker = new Worker(queueName, null, { ...WORKER_OPTIONS, connection, prefix });
      await worker.on("error", onError).waitUntilReady();
      await worker.startStalledCheckTimer();
      return {
        worker,
        interrupt: () => worker.getBackend().disconnectBlocking(),
        close() {
          connection.disconnect();
          return worker.close(true);
        },
      };
    },
    async close() {
      await queue.close();
      producer.disconnect();
    },
  };
}
