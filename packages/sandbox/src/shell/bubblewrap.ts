import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, lstat, readlink, realpath } from "node:fs/promises";
import { join, relative } from "node:path";
import { CHAT_FILES_DIR, RetinueError, SANDBOX_HOME, SKILLS_DIR } from "@retinue/contracts";
import { removeTree } from "../folder/folder.ts";
import { codeOf, makeFolder, nullIfGone } from "../folder/pinned.ts";
import { MB, SANDBOX_LIMITS } from "../limits.ts";
import { ENVIRONMENT } from "./environment.ts";
import { inventoryOf, TAKE_INVENTORY } from "./inventory.ts";
import type { Shell } from "./shell.ts";
import { supervise } from "./supervise.ts";

/** What a root worker's commands run as. No distribution hands it out, and containers can still map it. */
const SANDBOX_UID = 65_100;

/** Programs and their libraries. Not all of /usr, where people also keep applications and their settings. */
const SYSTEM_PATHS = [
  ...["bin", "sbin", "lib", "lib64"].flatMap((name) => [`/${name}`, `/usr/${name}`]),
  ...["libexec", "share", "local/bin", "local/lib", "local/lib64"].map((name) => `/usr/${name}`),
  ...["alternatives", "ld.so.cache", "fonts", "matplotlibrc"].map((name) => `/etc/${name}`),
  "/var/cache/fontconfig",
];

/**
 * A uid that is only mapped still reads root's files and ignores process limits, so root really becomes
 * another user. That user may be unable to enter the data folder, so the worker's sandbox folders are first
 * bound to /tmp, in a mount namespace that only this command has.
 */
const DROP_ROOT = `mount -n --bind "$0" /tmp && exec setpriv --reuid ${SANDBOX_UID} --regid ${SANDBOX_UID} --clear-groups "$@"`;

/**
 * Closes any descriptor that the worker itself inherited, which bubblewrap would pass on. Node's "pipes" are
 * sockets, on which writing to /dev/stdout or /dev/stderr fails, so `cat` relays real ones.
 * Bubblewrap that is killed while it starts strands a process, so a subshell waits for the worker to hang up
 * descriptor 4, and then ends the process group.
 */
const LAUNCH = `umask 022
{ echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null
for fd in /proc/self/fd/*; do fd=\${fd##*/}; ((fd > 4)) && exec {fd}>&-; done
{ read -r <&4; kill -KILL 0; } <&- >&- 2>&- 3>&- &
exec bwrap "$@" 5<<<"user:x:1000:1000::${SANDBOX_HOME}:/bin/bash" 6<<<"user:x:1000:" \
  > >(exec cat 3>&- 4>&-) 2> >(exec cat >&2 3>&- 4>&-)`;

/**
 * The command is sent only after the shell has reported in, by when the sandbox is set to die with the
 * worker. If the worker is killed sooner, no command arrives and the shell ends by itself.
 */
const RECEIVE = `printf . >&3; IFS= read -r -d '' || exit; exec 3>&- </dev/null; eval "$REPLY"`;

/** Runs a first command in the real set-up, and throws with the reason where that fails. */
export async function probeBubblewrap(directory: string, dataDir: string): Promise<Shell> {
  if (process.platform !== "linux") throw new RetinueError("unavailable", "it needs Linux");
  const owner = process.getuid?.() === 0 ? SANDBOX_UID : null;
  const run = runner(directory, owner !== null, await systemMounts(dataDir));
  const home = join(directory, "probe");
  await makeFolder(home, owner);
  await chmod(home, 0o755);
  try {
    const command = `touch probe || exit; ${TAKE_INVENTORY}; true`;
    const result = await run({ command, home, chat: home, skills: null }, { signals: [], timeoutMs: 30_000 });
    if (result.exitCode !== 0) throw new RetinueError("unavailable", result.stderr.trim() || "it hung");
    return { kind: "bubblewrap", ...inventoryOf(result.stdout), owner, holdsLinks: true, run };
  } finally {
    await removeTree(home);
  }
}

function runner(directory: string, dropsRoot: boolean, system: string[]): Shell["run"] {
  const reachable = (path: string) => (dropsRoot ? join("/tmp", relative(directory, path)) : path);
  const prefix = dropsRoot ? ["unshare", "--mount", "sh", "-c", DROP_ROOT, directory] : [];

  return async ({ command, home, chat, skills }, bounds) => {
    const launch = ["bash", "--norc", "-c", LAUNCH, "sandbox"];
    const folders = [
      ...["--bind", reachable(home), SANDBOX_HOME, "--ro-bind", reachable(chat), CHAT_FILES_DIR],
      ...(skills ? ["--ro-bind", reachable(skills), SKILLS_DIR] : []),
    ];
    const argv = [...prefix, ...launch, ...confinement(system, folders)];
    let started = false;
    const result = await supervise(() => {
      const child = spawn("nice", ["-n", "5", ...argv], {
        cwd: "/",
        env: { PATH: `${process.env.PATH ?? ""}:/usr/bin:/bin`.replace(/^:/, "") },
        detached: true,
        stdio: ["pipe", "pipe", "pipe", "pipe", "pipe"],
      });
      let info = "";
      let killed = false;
      child.stdio[4]?.on("data", (chunk) => {
        info += chunk;
      });
      child.stdio[3]?.once("data", () => {
        started = true;
        if (!killed) child.stdin.end(`${command}\0`);
      });
      const drained = [child.stdout, child.stderr].map((stream) => once(stream, "close"));
      void Promise.allSettled(drained).then(() => child.stdio[4]?.destroy());
      const kill = () => {
        killed = true;
        child.stdin.destroy();
        if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
        // The kernel ends every process of a namespace with its first. The relays then pass on the last output.
        const first = /"child-pid": (\d+),/.exec(info)?.[1];
        killProcess(first ? Number(first) : -child.pid);
      };
      return { child, kill };
    }, bounds);
    if (started || result.stopped) return result;
    throw new RetinueError("unavailable", `The sandbox did not start: ${result.stderr.trim()}`);
  };
}

function confinement(system: string[], folders: string[]): string[] {
  const limits = SANDBOX_LIMITS;
  return [
    ["--unshare-all", "--unshare-user", "--disable-userns", "--uid", "1000", "--gid", "1000"],
    ["--die-with-parent", "--new-session", "--as-pid-1", "--info-fd", "4", "--hostname", "sandbox"],
    ["--clearenv", ...Object.entries(ENVIRONMENT).flatMap((pair) => ["--setenv", ...pair])],
    system,
    ["--ro-bind-data", "5", "/etc/passwd", "--ro-bind-data", "6", "/etc/group"],
    ["--proc", "/proc", "--dev", "/dev"],
    ["--size", `${64 * MB}`, "--tmpfs", "/dev/shm", "--size", `${limits.temporaryBytes}`, "--tmpfs", "/tmp"],
    [...folders, "--chdir", SANDBOX_HOME],
    // Each of these is otherwise a tmpfs as large as half the host's memory.
    ["--remount-ro", "/dev", "--remount-ro", "/"],
    // Set inside the user namespace, the process limit counts this command's processes alone.
    ["prlimit", `--nproc=${limits.processes}`, `--nofile=${limits.openFiles}`, "--core=0"],
    [`--as=${limits.processMemoryBytes}`, `--fsize=${limits.writtenFileBytes}`],
    // A first process ignores signals, so the command's own shell is the second.
    ["sh", "-c", '"$@"; exit', "sh", "bash", "--norc", "-c", RECEIVE],
  ].flat();
}

async function systemMounts(dataDir: string): Promise<string[]> {
  const mounts: string[] = [];
  for (const path of SYSTEM_PATHS) {
    const stats = await lstat(path).catch(nullIfGone);
    if (stats?.isSymbolicLink()) mounts.push("--symlink", await readlink(path), path);
    else if (stats) mounts.push("--ro-bind", path, path);
  }
  const data = await realpath(dataDir);
  const exposed = SYSTEM_PATHS.some((path) => data.startsWith(`${path}/`));
  return exposed ? [...mounts, "--tmpfs", data, "--remount-ro", data] : mounts;
}

function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (codeOf(error) !== "ESRCH") throw error;
  }
}
