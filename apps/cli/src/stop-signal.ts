import { readFileSync } from "node:fs";

const LAUNCHER_POLL_MS = 250;
/** Up from here: pnpm, the shell that npx runs it in, and npx. */
const LAUNCHER_DEPTH = 3;

/** The process id of the `npx pnpm` or `npx retinue` that this command runs under, on Linux. */
function findLauncher(): number | null {
  try {
    for (let depth = 0, pid = process.ppid; depth < LAUNCHER_DEPTH; depth++) {
      if (/^npm exec (pnpm|retinue)/.test(readFileSync(`/proc/${pid}/cmdline`, "utf8"))) return pid;
      pid = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
    }
  } catch {
    // The chain of parents ends sooner, or this is not Linux.
  }
  return null;
}

/** Aborted when whoever started the command wants it to end. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.on(event, stop);

  // Debian's shell does not pass on the SIGTERM that npx forwards to it, so `kill <npx>` is seen only as
  // a change in this process's ancestry.
  const launcher = findLauncher();
  if (launcher !== null) setInterval(() => findLauncher() === launcher || stop(), LAUNCHER_POLL_MS).unref();
  return stopping.signal;
}
