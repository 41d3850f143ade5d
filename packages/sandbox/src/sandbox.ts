import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CHAT_FILES_DIR,
  isFullDisk,
  type Manifest,
  RetinueError,
  SANDBOX_HOME,
  SKILLS_DIR,
} from "@retinue/contracts";
import type { BlobStore } from "@retinue/infra";
import pLimit from "p-limit";
import { fileAccess } from "./files.ts";
import { patientBlobs } from "./folder/blobs.ts";
import type { FolderCache, Lease } from "./folder/cache.ts";
import { collect } from "./folder/collect.ts";
import { diskIsFull, explainFullDisk } from "./folder/disk.ts";
import type { Folder } from "./folder/folder.ts";
import { restore } from "./folder/restore.ts";
import { growthBytes } from "./folder/scan.ts";
import { SANDBOX_LIMITS } from "./limits.ts";
import type { Job, Shell } from "./shell/shell.ts";
import type { ExecResult, Sandbox, SandboxOptions } from "./types.ts";

const DISK_CHECK_MS = 500;

export function openSandbox(
  { shell, cache, store }: { shell: Shell; cache: FolderCache; store: BlobStore },
  options: SandboxOptions,
): Sandbox {
  const inOrder = pLimit(1);
  const commandSlots = pLimit(SANDBOX_LIMITS.commandsAtOnce);
  const running = new Set<Promise<unknown>>();
  const leases: Lease[] = [];
  const closing = new AbortController();
  const leftOut: string[] = [];
  let mayHaveChanged = false;
  let holdsExcess = false;
  let ranOutOfRoom = false;
  let shortagesBeforeCommands = 0;
  const isGivenUp = () => closing.signal.aborted || options.signal?.aborted === true;
  const blobs = patientBlobs(store, options.workspaceId, isGivenUp);

  async function prepare(key: string, manifest: Manifest, shared: boolean): Promise<Folder> {
    const { owner, holdsLinks } = shell;
    const lease = cache.lease(`${options.workspaceId} ${key}`, { shared, owner, holdsLinks });
    leases.push(lease);
    const sources = { blobs, readTranscript: options.readTranscript };
    const fill = () => lease.inTurn(() => restore(lease.folder, manifest, sources));
    const problems = await fill().catch(async (error: unknown) => {
      if (!isFullDisk(error)) throw error;
      await cache.makeRoom();
      return fill();
    });
    leftOut.push(...problems);
    return lease.folder;
  }

  const home = once(() => prepare(`home ${options.threadId}`, options.manifest, false));
  // Every subagent of a chat sees the same uploads, so they share one copy.
  const chat = once(async () => {
    const uploads: Manifest = new Map(
      (await options.chatFiles()).map(({ name, hash, size }) => [name, { kind: "blob", hash, size }]),
    );
    return prepare(`chat ${JSON.stringify([...uploads])}`, uploads, true);
  });
  const { skillFiles = [] } = options;
  const skills = once(() => {
    const manifest: Manifest = new Map(
      skillFiles.map(({ path, hash, size }) => [path, { kind: "blob", hash, size, executable: true }]),
    );
    return prepare(`skills ${JSON.stringify([...manifest])}`, manifest, true);
  });
  const files = fileAccess({ [SANDBOX_HOME]: home, [CHAT_FILES_DIR]: chat, [SKILLS_DIR]: skills }, blobs);

  function queue<T>(task: () => Promise<T>): Promise<T> {
    if (closing.signal.aborted) return Promise.reject(new RetinueError("internal", "The sandbox is closed."));
    return inOrder(() => (ranOutOfRoom ? Promise.reject(diskIsFull()) : task().catch(explainFullDisk)));
  }

  /** A command that met a full disk may have cut a file short, and that must never replace the stored one. */
  async function demandWholeFiles(): Promise<void> {
    if (!(await cache.checkRoom()) || cache.shortages() > shortagesBeforeCommands) ranOutOfRoom = true;
    if (ranOutOfRoom) throw diskIsFull();
  }

  function queueWrite<T extends { ok: boolean }>(write: () => Promise<T>): Promise<T> {
    return queue(async () => {
      if (!(await cache.makeRoom())) throw diskIsFull();
      const result = await write();
      mayHaveChanged ||= result.ok;
      return result;
    });
  }

  async function run(job: Job, signal: AbortSignal, timeoutMs: number) {
    const full = new AbortController();
    const ended = new AbortController();
    const watching = watchDisk(await home(), ended.signal).then((exceeded) => exceeded && full.abort());
    try {
      const result = await shell.run(job, { signals: [signal, closing.signal, full.signal], timeoutMs });
      await demandWholeFiles();
      if (!result.stopped || !full.signal.aborted) return result;
      holdsExcess = true;
      return { ...result, stopped: "disk" } satisfies ExecResult;
    } finally {
      mayHaveChanged = true;
      ended.abort();
      await watching;
    }
  }

  setMaxListeners(0, closing.signal);
  return {
    workspaceId: options.workspaceId,
    async exec(command, { signal, timeoutMs = SANDBOX_LIMITS.commandSeconds * 1000 }) {
      if (command.includes("\0")) {
        throw new RetinueError("invalid_input", "A command cannot hold a NUL character. Write it as \\0.");
      }
      // The queue waits for the folders only, not for the command.
      const { result } = await queue(async () => {
        if (!(await cache.makeRoom())) throw diskIsFull();
        const job = {
          command,
          home: (await home()).root,
          chat: (await chat()).root,
          skills: skillFiles.length > 0 ? (await skills()).root : null,
        };
        if (running.size === 0) shortagesBeforeCommands = cache.shortages();
        const result = commandSlots(() => run(job, signal, timeoutMs));
        const settled: Promise<unknown> = Promise.allSettled([result]).then(() => running.delete(settled));
        running.add(settled);
        return { result };
      });
      return result;
    },
    readFile: (path) => queue(() => files.readFile(path)),
    locate: (path) => queue(() => files.locate(path)),
    listFiles: (path) => queue(() => files.listFiles(path)),
    writeFile: (path, content) => queueWrite(() => files.writeFile(path, content)),
    editFile: (path, change) => queueWrite(() => files.editFile(path, change)),
    collect: () =>
      queue(async () => {
        if (!mayHaveChanged) return { changes: [], problems: leftOut.splice(0) };
        mayHaveChanged = false;
        try {
          const besideCommands = running.size > 0;
          const { changes, problems } = await collect(await home(), blobs);
          if (besideCommands) await demandWholeFiles();
          holdsExcess ||= problems.length > 0;
          return { changes, problems: [...leftOut.splice(0), ...problems] };
        } catch (error) {
          mayHaveChanged = true;
          throw error;
        }
      }),
    async close() {
      closing.abort();
      await inOrder(() => Promise.all(running));
      // The cache knows the size only of what was collected.
      const discard = holdsExcess || mayHaveChanged;
      await Promise.all(leases.splice(0).map((lease) => lease.release({ discard })));
    },
  };
}

/** True as soon as the folder has grown too much or cannot be measured; false when the command ends first. */
async function watchDisk(folder: Folder, ended: AbortSignal): Promise<boolean> {
  try {
    do await sleep(DISK_CHECK_MS, undefined, { signal: ended });
    while ((await growthBytes(folder)) <= SANDBOX_LIMITS.growthBytes);
    return true;
  } catch {
    return !ended.aborted;
  }
}

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
