// Builds, and fills `dist/package`, in the shape of the checkout, with what `npm pack` packs.
import { readdirSync } from "node:fs";
import { cp, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { generateClient } from "../build/generate-client.ts";
import { ensureWebBuild } from "../build/web-build.ts";
import { CHECKOUT, DIST } from "../checkout.ts";
import { waitForFileLock } from "../locks/file-lock.ts";
import { step } from "../progress.ts";
import { stopSignal } from "../stop-signal.ts";
import { thirdPartyNotices } from "./notices.ts";
import { bundlePrograms } from "./programs.ts";
import { copyWeb } from "./web.ts";

const TARGET = join(DIST, "package");

/** Run as processes of their own. */
const SCRIPT = /-script\.mjs$/;
/** Source that is bundled, and files for tests and benchmarks. Whatever else lies in a `src` is read at run time. */
const NOT_READ = /\.(m?ts|mjs)$|\/(bench|fixtures|generated)\/|^packages\/testing\//;
const ALSO_READ = ["apps/cli/src/processes/leash.js", "prisma"];

function sourceFiles(): string[] {
  return readdirSync(join(CHECKOUT, "packages"))
    .flatMap((name) =>
      readdirSync(join(CHECKOUT, "packages", name, "src"), { recursive: true, withFileTypes: true }),
    )
    .filter((entry) => entry.isFile())
    .map((entry) => relative(CHECKOUT, join(entry.parentPath, entry.name)));
}

async function layOut(server: string): Promise<void> {
  await rm(TARGET, { recursive: true, force: true });
  const files = sourceFiles();
  const scripts = files.filter((path) => SCRIPT.test(path));
  await Promise.all([bundlePrograms(scripts, TARGET), copyWeb(server, TARGET)]);
  for (const path of [...files.filter((path) => !NOT_READ.test(path)), ...ALSO_READ])
    await cp(join(CHECKOUT, path), join(TARGET, path), { recursive: true });
  await writeFile(join(TARGET, "THIRD-PARTY-NOTICES.txt"), thirdPartyNotices());
}

const stop = stopSignal();
await generateClient(stop);
const server = await ensureWebBuild({ reuseBuild: process.argv.includes("--reuse-build") }, stop);
await waitForFileLock(join(DIST, "package.lock"), "exclusive", stop);
await step("Laying out the package", () => layOut(server));
