// The root's `prepare` script. npm runs it before `npm pack`, and in its own clone when it installs from git.
// Nothing is installed yet, so this is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";

// pnpm runs it after every install, the one below included, and then no package is wanted.
const byPnpm = /pnpm[^/]*$/.test(process.env.npm_execpath ?? "");
if (byPnpm && !["pack", "publish"].includes(process.env.npm_command)) process.exit(0);

// What npm was told about the outer install does not apply to these.
const { npm_config_global, npm_config_prefix, npm_config_dry_run, ...env } = process.env;

function run(command, ...args) {
  // `npm pack` keeps standard output for the tarball's name.
  const { status } = spawnSync(command, args, { env, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm has put the root's dependencies there, in a layout that pnpm would stop to ask about.
if (!existsSync("node_modules/.pnpm")) rmSync("node_modules", { recursive: true, force: true });
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
run("npx", "--yes", packageManager, "install", "--frozen-lockfile", "--ignore-scripts");
run(process.execPath, "--import", "tsx", "apps/cli/src/packaging/lay-out.ts");
