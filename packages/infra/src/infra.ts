import { messageOf, RetinueError } from "@retinue/contracts";
import type { Logger } from "pino";
import { openBlobs, shareKeys } from "./blobs/open.ts";
import type { BlobStore } from "./blobs/store.ts";
import { type Bus, openBus } from "./bus/bus.ts";
import { openPostgresTransport } from "./bus/postgres-transport.ts";
import { openRedisTransport } from "./bus/redis-transport.ts";
import { type Cipher, createCipher } from "./cipher.ts";
import type { Config } from "./config/config.ts";
import { createLogger, outageReporter } from "./log.ts";
import { type Mailer, openMailer } from "./mailer.ts";
import type { QueueName } from "./queue/backends.ts";
import { createDocumentQueue, type DocumentQueue } from "./queue/document-queue.ts";
import { openPostgresBackend } from "./queue/postgres-backend.ts";
import { createRunQueue, type RunQueue } from "./queue/queue.ts";
import { openRedisBackend } from "./queue/redis-backend.ts";
import { databaseIdentity } from "./servers/postgres.ts";
import type { RedisServer } from "./servers/redis.ts";

export type Infra = {
  config: Config;
  log: Logger;
  queue: RunQueue;
  documentQueue: DocumentQueue;
  bus: Bus;
  blobs: BlobStore;
  cipher: Cipher;
  /** Null without SMTP_URL. */
  mailer: Mailer | null;
  close(): Promise<void>;
};

const ADVICE = {
  Postgres: "start Retinue with `retinue start`, or check DATABASE_URL",
  Redis: "start it, or check REDIS_URL",
};

function unreachable(server: keyof typeof ADVICE, url: string): (cause: unknown) => never {
  return (cause) => {
    // A name with several addresses fails with an error for each, and no message of its own.
    const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
    const message = `${server} at ${new URL(url).host} cannot be used (${reason}): ${ADVICE[server]}.`;
    throw new RetinueError("unavailable", message, { cause });
  };
}

async function findRedis({ redisUrl, databaseUrl }: Config): Promise<RedisServer | null> {
  if (redisUrl === null) return null;
  const identity = await databaseIdentity(databaseUrl).catch(unreachable("Postgres", databaseUrl));
  return { url: redisUrl, namespace: `retinue:${identity}` };
}

/** Rejects, in a sentence, if a server cannot be reached now. Later outages are ridden out. */
export async function openInfra(config: Config, processName: string): Promise<Infra> {
  const { databaseUrl } = config;
  const log = createLogger(config, processName);
  const redis = await findRedis(config);
  const blobs = await openBlobs(config);
  await shareKeys(config, "join");
  const onQueueError = outageReporter(log, "The job queue is interrupted.");
  const openQueue = (name: QueueName) =>
    redis
      ? openRedisBackend(redis, name, onQueueError).catch(unreachable("Redis", redis.url))
      : openPostgresBackend(databaseUrl, name, onQueueError).catch(unreachable("Postgres", databaseUrl));
  const backend = await openQueue("runs");
  const documentQueue = createDocumentQueue(() => openQueue("documents"), log);
  const bus = await openBus(
    (events) => (redis ? openRedisTransport(redis, events) : openPostgresTransport(databaseUrl, events)),
    log,
  );
  const mailer = config.mail && openMailer(config.mail, log);
  let closing: Promise<unknown> | undefined;
  return {
    config,
    log,
    queue: createRunQueue(backend, log),
    documentQueue,
    bus,
    blobs,
    cipher: createCipher(config.secrets.encryption),
    mailer,
    async close() {
      closing ??= Promise.all([bus.close(), backend.close(), documentQueue.close(), mailer?.close()]);
      await closing;
    },
  };
}
