import { type Job, Queue, Worker } from "bullmq";
import { connectRedis, FAIL_FAST, type RedisServer } from "../servers/redis.ts";
import {
  type JobData,
  QUEUE_OPTIONS,
  type QueueBackend,
  type QueueName,
  type TakenJob,
  WORKER_OPTIONS,
} from "./backends.ts";

export async function openRedisBackend(
  server: RedisServer,
  queueName: QueueName,
  onError: (error: Error) => void,
): Promise<QueueBackend> {
  const prefix = server.namespace;
  const producer = await connectRedis(server.url, FAIL_FAST, onError);
  const queue = new Queue(queueName, { ...QUEUE_OPTIONS, connection: producer, prefix }).on("error", onError);
  await queue.waitUntilReady();
  return {
    add: (jobs) => queue.addBulk(jobs),
    async openSource(token) {
      const connection = await connectRedis(server.url, { maxRetriesPerRequest: null }, onError);
      const worker = new Worker<JobData>(queueName, null, { ...WORKER_OPTIONS, connection, prefix });
      await worker.on("error", onError).waitUntilReady();
      await worker.startStalledCheckTimer();
      const held = new WeakMap<TakenJob, Job>();
      async function takeOne(block: boolean): Promise<TakenJob[]> {
        const job = await worker.getNextJob(token, { block });
        if (!job?.id) return [];
        const taken = { id: job.id, data: job.data, priority: job.priority };
        held.set(taken, job);
        return [taken];
      }
      return {
        backend: worker.getBackend(),
        async take(max) {
          const taken = await takeOne(true);
          // Each wave asks for three times as many as there are so far, until one request finds none.
          for (let asked = 1; taken.length === asked && asked < max; ) {
            const size = Math.min(3 * asked, max - asked);
            asked += size;
            const wave = await Promise.allSettled(Array.from({ length: size }, () => takeOne(false)));
            taken.push(...wave.flatMap((result) => (result.status === "fulfilled" ? result.value : [])));
          }
          return taken;
        },
        complete: (jobs) =>
          Promise.all(jobs.map((job) => held.get(job)?.moveToCompleted(undefined, token, false))),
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
