import { existsSync, readdirSync, statSync, utimesSync } from "node:fs";
import { cp, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { RetinueError } from "@retinue/contracts";
import { CHECKOUT, DIST } from "../checkout.ts";
import { tryFileLock, waitForFileLock } from "../locks/file-lock.ts";
import { packageScript } from "../processes/child.ts";
import { runToEnd } from "../processes/run-to-end.ts";
import { step } from "../progress.ts";
import { webSourceHash } from "./source-hash.ts";

// Each build is copied to a folder named for its source, and never changed after. An instance holds a
// shared lock on the one it serves, so a later build neither overwrites nor removes it.

const WEB = join(CHECKOUT, "apps/web");
const BUILDS = join(DIST, "web");
const DRAFT = join(DIST, "web-draft");
const BUILD_LOCK = join(DIST, "build.lock");

const inUseLock = (name: string) => join(BUILDS, name, "in-use.lock");

function buildsNewestFirst(): string[] {
  if (!existsSync(BUILDS)) return [];
  const madeAt = (name: string) => statSync(join(BUILDS, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return readdirSync(BUILDS).sort((a, b) => madeAt(b) - madeAt(a));
}

/** Returns the server's entry file, and keeps the build from being removed while this process lives. */
function claim(name: string | undefined): string | null {
  if (name === undefined) return null;
  const server = join(BUILDS, name, "apps/web/server.js");
  return existsSync(server) && tryFileLock(inUseLock(name), "shared") && existsSync(server) ? server : null;
}

/** Source that was changed back makes an older build the latest again. */
function claimAsLatest(name: string): string | null {
  const server = claim(name);
  if (server) utimesSync(join(BUILDS, name), new Date(), new Date());
  return server;
}

async function removeUnused(): Promise<void> {
  for (const name of buildsNewestFirst().slice(1)) {
    const lock = tryFileLock(inUseLock(name), "exclusive");
    if (!lock) continue;
    // Moved first, so that an interruption cannot leave half a build under a valid name.
    await rm(DRAFT, { recursive: true, force: true });
    await rename(join(BUILDS, name), DRAFT);
    await rm(DRAFT, { recursive: true });
    lock.release();
  }
}

async function build(hash: string, stop: AbortSignal): Promise<string> {
  const program = { ...packageScript("apps/web", "build"), env: { NODE_ENV: "production" } };
  await runToEnd("Building the web app", program, stop);

  await rm(DRAFT, { recursive: true, force: true });
  await rename(join(WEB, ".next/standalone"), DRAFT);
  for (const folder of [".next/static", "public"].filter((name) => existsSync(join(WEB, name)))) {
    await cp(join(WEB, folder), join(DRAFT, "apps/web", folder), { recursive: true });
  }
  await writeFile(join(DRAFT, "in-use.lock"), "");

  // Source that was edited in mid-build matches no hash, so the next start builds again.
  const name = (await webSourceHash()) === hash ? hash : `edited-${Date.now()}`;
  await mkdir(BUILDS, { recursive: true });
  await rm(join(BUILDS, name), { recursive: true, force: true });
  await rename(DRAFT, join(BUILDS, name));
  return name;
}

/** Builds the web app if its source has changed, and returns the entry file of its server. */
export async function ensureWebBuild(options: { reuseBuild?: boolean }, stop: AbortSignal): Promise<string> {
  const existing = options.reuseBuild ? claim(buildsNewestFirst()[0]) : claimAsLatest(await webSourceHash());
  if (existing) return existing;

  const lock =
    tryFileLock(BUILD_LOCK, "exclusive") ??
    (await step("Waiting for another build", () => waitForFileLock(BUILD_LOCK, "exclusive", stop)));
  try {
    const hash = await webSourceHash();
    const server =
      claimAsLatest(hash) ?? claimAsLatest(await step("Building the web app", () => build(hash, stop)));
    if (!server) throw new RetinueError("internal", `The build has no server: remove ${DIST} and try again.`);
    await removeUnused();
    return server;
  } finally {
    lock.release();
  }
}
