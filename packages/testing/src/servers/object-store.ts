import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { freePort } from "@retinue/db/cluster";
import { startServerProcess } from "./server-process.ts";

const FETCHED = resolve(import.meta.dirname, "../../../../node_modules/.cache/seaweedfs/bin/weed");
const BUCKET = "retinue";
const PORT_FLAGS = ["s3", "filer", "master", "volume"].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

export type ObjectStore = {
  /** All that a process needs to keep its files there, with the three keys that it must then be given. */
  env: Record<string, string>;
  /** Kills it, as a crash would. */
  stop(): Promise<void>;
  /** Starts it again with the same files, at the same address. */
  start(): Promise<void>;
  dispose(): Promise<void>;
};

const secret = () => randomBytes(20).toString("hex");

async function succeeds(url: string, init: RequestInit = {}): Promise<boolean> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(10_000) });
  await response.arrayBuffer();
  return response.ok;
}

/** A real SeaweedFS on loopback, with one empty bucket and one key. */
export async function startObjectStore(): Promise<ObjectStore> {
  const directory = await mkdtemp(join(tmpdir(), "retinue-s3-"));
  const key = { accessKey: secret(), secretKey: secret() };
  const identities = [{ name: "test", credentials: [key], actions: ["Admin"] }];
  await writeFile(join(directory, "s3.json"), JSON.stringify({ identities }));
  const free = new Set<number>();
  while (free.size < PORT_FLAGS.length) free.add(await freePort());
  const ports = [...free];
  const [endpoint, filer] = [`http://127.0.0.1:${ports[0]}`, `http://127.0.0.1:${ports[2]}`];

  /** The filer makes the bucket with its first file, which it takes only once every part is up. */
  async function isReady(): Promise<boolean> {
    const probe = `${filer}/buckets/${BUCKET}/.ready`;
    return (
      (await succeeds(`${endpoint}/healthz`)) &&
      (await succeeds(probe, { method: "PUT", body: "ready" })) &&
      succeeds(probe, { method: "DELETE" })
    );
  }

  const launch = () =>
    startServerProcess({
      program: existsSync(FETCHED) ? FETCHED : "weed",
      args: [
        "-logtostderr",
        "server",
        ...["-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-master.peers=none"],
        ...["-master.volumeSizeLimitMB=1024", "-volume.max=32", "-volume.minFreeSpace=100MiB"],
        ...["-s3", "-s3.config=s3.json", "-s3.port.iceberg=0"],
        ...["-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"],
        ...PORT_FLAGS.map((flag, index) => `-${flag}=${ports[index]}`),
      ],
      // It would make seven volumes at once, and hold up writes meanwhile.
      env: { WEED_MASTER_VOLUME_GROWTH_COPY_1: "1" },
      cwd: directory,
      isReady,
      stopSignal: "SIGKILL",
    });
  const remove = () => rm(directory, { recursive: true, force: true });

  let server = await launch().catch(async (error: unknown) => {
    await remove();
    throw error;
  });
  return {
    env: {
      RETINUE_S3_BUCKET: BUCKET,
      RETINUE_S3_ENDPOINT: endpoint,
      AWS_ACCESS_KEY_ID: key.accessKey,
      AWS_SECRET_ACCESS_KEY: key.secretKey,
      AWS_SESSION_TOKEN: "",
      AWS_EC2_METADATA_DISABLED: "true",
      RETINUE_ENCRYPTION_KEY: secret(),
      RETINUE_AUTH_SECRET: secret(),
      RETINUE_SIGN_UP_TOKEN: secret(),
    },
    stop: () => server.stop(),
    async start() {
      server = await launch();
    },
    async dispose() {
      await server.stop();
      await remove();
    },
  };
}
