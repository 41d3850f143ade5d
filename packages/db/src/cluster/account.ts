import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { chmodSync, chownSync, closeSync, openSync, statSync } from "node:fs";
import { RetinueError } from "@retinue/contracts";

/** The user that Postgres runs as. Empty for whoever runs Retinue. */
export type Account = { uid: number; gid: number } | { uid?: never; gid?: never };

/** Postgres refuses to run as root. */
export function serverAccount(): Account {
  if (process.getuid?.() !== 0) return {};
  for (const user of ["postgres", "nobody"]) {
    const uid = spawnSync("id", ["-u", user], { encoding: "utf8" });
    const gid = spawnSync("id", ["-g", user], { encoding: "utf8" });
    if (uid.status === 0) return { uid: Number(uid.stdout), gid: Number(gid.stdout) };
  }
  throw new RetinueError(
    "unavailable",
    "Postgres cannot run as root: add a user named postgres, or start Retinue as another user.",
  );
}

/** Copies and restored backups come with other owners and modes, which Postgres refuses. */
export function claimFolder(account: Account, path: string): void {
  chmodSync(path, 0o700);
  if (account.uid === undefined || statSync(path).uid === account.uid) return;
  spawnSync("chown", ["-R", "-P", `${account.uid}:${account.gid}`, path]);
}

/**
 * Starts a program as the account, with its output in `logFile`. `args` gets a function that gives the
 * program one path. Root's data folder may lie where the account cannot enter, so on Linux the path goes
 * over as an open descriptor: /proc/self/fd/N leads straight to it, and needs no right to mount.
 */
export function spawnAs(
  account: Account,
  program: string,
  args: (handOver: (path: string) => string) => string[],
  logFile: string,
): ChildProcess {
  const log = openSync(logFile, "a", 0o600);
  const handed: number[] = [];
  function handOver(path: string): string {
    if (account.uid === undefined) return path;
    chownSync(path, account.uid, account.gid);
    if (process.platform !== "linux") return path;
    handed.push(openSync(path, "r"));
    return `/proc/self/fd/${2 + handed.length}`;
  }
  try {
    const argv = args(handOver);
    // Its own process group: Ctrl-C must not stop Postgres before the workers have handed over their runs.
    return spawn(program, argv, {
      ...account,
      cwd: "/",
      env: { LC_ALL: "C" },
      detached: true,
      stdio: ["ignore", log, log, ...handed],
    });
  } finally {
    for (const descriptor of [log, ...handed]) closeSync(descriptor);
  }
}
