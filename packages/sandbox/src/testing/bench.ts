import { readdir, readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { FileContent, SandboxKind } from "@retinue/contracts";
import { newId, openInfra } from "@retinue/infra";
import { createTestEnvironment } from "@retinue/testing";
import { expect } from "vitest";
import { openSandboxes, type Sandbox, type SandboxOptions } from "../index.ts";

export const WORKSPACE = "workspace";
export const signal = new AbortController().signal;

export type Bench = Awaited<ReturnType<typeof openBench>>;

/** Real sandboxes over a real blob store, whose traffic is counted. */
export async function openBench(kind: SandboxKind) {
  const environment = await createTestEnvironment({ env: { RETINUE_SANDBOX: kind } });
  const infra = await openInfra(environment.config, "test");
  const traffic = { puts: 0, opens: 0 };
  const blobs: typeof infra.blobs = {
    ...infra.blobs,
    put(...args) {
      traffic.puts++;
      return infra.blobs.put(...args);
    },
    open(...args) {
      traffic.opens++;
      return infra.blobs.open(...args);
    },
  };
  const sandboxes = await openSandboxes({ ...infra, blobs });

  /** Keeps a manifest from step to step, as the engine does. */
  function thread(files: Record<string, FileContent> = {}, overrides: Partial<SandboxOptions> = {}) {
    const manifest = new Map(Object.entries(files));
    const threadId = newId();
    const open = () =>
      sandboxes.open({
        workspaceId: WORKSPACE,
        threadId,
        manifest: new Map(manifest),
        chatFiles: async () => [],
        readTranscript: async (id, entries) => `${id} up to ${entries}`,
        ...overrides,
      });
    async function step(command: string) {
      const sandbox = open();
      const result = await sandbox.exec(command, { signal });
      const { changes, problems } = await sandbox.collect();
      await sandbox.close();
      for (const { path, content } of changes) {
        if (content) manifest.set(path, content);
        else manifest.delete(path);
      }
      return { ...result, problems, changes: Object.fromEntries(changes.map((c) => [c.path, c.content])) };
    }
    return { manifest, open, step, onAnotherWorker: () => thread(Object.fromEntries(manifest), overrides) };
  }

  return {
    environment,
    infra,
    sandboxes,
    traffic,
    blobs,
    thread,
    async blob(text: string) {
      return { kind: "blob" as const, ...(await infra.blobs.put(WORKSPACE, Buffer.from(text))) };
    },
    async textOf(hash: string) {
      return (await buffer(await infra.blobs.open(WORKSPACE, hash))).toString();
    },
    async close() {
      await sandboxes.close();
      await infra.close();
      await environment.dispose();
    },
  };
}

export async function untilExists(sandbox: Sandbox, path: string): Promise<void> {
  await expect.poll(async () => (await sandbox.readFile(path)).ok).toBe(true);
}

/** The live processes whose command line holds `marker`. */
export async function processesWith(marker: string): Promise<string[]> {
  const pids = (await readdir("/proc")).filter((name) => /^\d+$/.test(name));
  const lines = await Promise.all(
    pids.map((pid) => readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => "")),
  );
  return pids.filter((_, index) => lines[index]?.includes(marker));
}
