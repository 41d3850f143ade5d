import { resolve } from "node:path";
import { isFullDisk, messageOf, RetinueError } from "@retinue/contracts";
import type { Infra } from "@retinue/infra";
import { openFolderCache } from "./folder/cache.ts";
import { hasRoom } from "./folder/disk.ts";
import { openSandbox } from "./sandbox.ts";
import { probeBubblewrap } from "./shell/bubblewrap.ts";
import { justBash } from "./shell/just-bash.ts";
import type { Shell } from "./shell/shell.ts";
import type { Sandbox, Sandboxes } from "./types.ts";

const SWEEP_MS = 60_000;

type Host = Pick<Infra, "blobs" | "log"> & { config: Pick<Infra["config"], "dataDir" | "sandbox"> };

function noRoomToStart(dataDir: string, cause: unknown): RetinueError {
  const message = `The disk that holds ${dataDir} is full. Free some space, then start the worker again.`;
  return new RetinueError("unavailable", message, { cause });
}

export async function openSandboxes(host: Host): Promise<Sandboxes> {
  const dataDir = resolve(host.config.dataDir);
  const cache = await openFolderCache(dataDir).catch((error: unknown) => {
    throw isFullDisk(error) ? noRoomToStart(dataDir, error) : error;
  });
  const shell = await chooseShell(host, cache.directory).catch(async (error) => {
    await cache.close();
    throw error;
  });
  const open = new Set<Sandbox>();

  const sweep = () =>
    cache.sweep(Date.now()).catch((err) => host.log.warn({ err }, "Could not remove old sandbox folders"));
  let sweeping = sweep();
  const timer = setInterval(() => {
    sweeping = sweeping.then(sweep);
  }, SWEEP_MS).unref();

  return {
    kind: shell.kind,
    programs: shell.programs,
    pythonPackages: shell.pythonPackages,
    open(options) {
      let sandbox: Sandbox | undefined;
      let closed = false;
      function used(): Sandbox {
        if (sandbox) return sandbox;
        sandbox = openSandbox({ shell, cache, store: host.blobs }, options);
        if (closed) void sandbox.close();
        else open.add(sandbox);
        return sandbox;
      }
      return {
        workspaceId: options.workspaceId,
        exec: (command, bounds) => used().exec(command, bounds),
        readFile: (path) => used().readFile(path),
        writeFile: (path, content) => used().writeFile(path, content),
        editFile: (path, change) => used().editFile(path, change),
        listFiles: (path) => used().listFiles(path),
        locate: (path) => used().locate(path),
        collect: async () => (sandbox ? sandbox.collect() : { changes: [], problems: [] }),
        async close() {
          closed = true;
          await sandbox?.close().finally(() => open.delete(used()));
        },
      };
    },
    async close() {
      clearInterval(timer);
      await Promise.all([sweeping, ...[...open].map((sandbox) => sandbox.close())]);
      await cache.close();
    },
  };
}

async function chooseShell({ config, log }: Host, directory: string): Promise<Shell> {
  if (config.sandbox === "just-bash") return justBash;
  try {
    return await probeBubblewrap(directory, resolve(config.dataDir));
  } catch (error) {
    // Or the worker would keep the weaker sandbox long after there was room again.
    if (!(await hasRoom(directory))) throw noRoomToStart(resolve(config.dataDir), error);
    if (config.sandbox === "bubblewrap") {
      throw new RetinueError(
        "unavailable",
        `RETINUE_SANDBOX asks for bubblewrap, which cannot run here (${messageOf(error)}). Install bubblewrap 0.8 or newer and allow user namespaces, or set RETINUE_SANDBOX to auto.`,
        { cause: error },
      );
    }
    log.warn({ reason: messageOf(error) }, "Bubblewrap cannot run here, so commands will run in just-bash");
    return justBash;
  }
}
