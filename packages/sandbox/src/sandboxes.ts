import { resolve } from "node:path";
import { messageOf, RetinueError } from "@retinue/contracts";
import type { Infra } from "@retinue/infra";
import { openFolderCache } from "./folder/cache.ts";
import type { Blobs } from "./folder/folder.ts";
import { openSandbox } from "./sandbox.ts";
import { probeBubblewrap } from "./shell/bubblewrap.ts";
import { justBash } from "./shell/just-bash.ts";
import type { Shell } from "./shell/shell.ts";
import type { Sandbox, Sandboxes } from "./types.ts";

const SWEEP_MS = 60_000;

type Host = Pick<Infra, "blobs" | "log"> & { config: Pick<Infra["config"], "dataDir" | "sandbox"> };

export async function openSandboxes(host: Host): Promise<Sandboxes> {
  const cache = await openFolderCache(resolve(host.config.dataDir));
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
      const blobs: Blobs = {
        put: (source) => host.blobs.put(options.workspaceId, source),
        open: (hash) => host.blobs.open(options.workspaceId, hash),
      };
      const sandbox = openSandbox({ shell, cache, blobs }, options);
      open.add(sandbox);
      return { ...sandbox, close: () => sandbox.close().finally(() => open.delete(sandbox)) };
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
