import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { CHECKOUT } from "../checkout.ts";
import { step } from "../progress.ts";
import { installMissing } from "./install.ts";
import { providePgvector } from "./pgvector.ts";
import { BUBBLEWRAP, CHROMIUM, CURL, NGINX, POSTGRES, PYTHON, REDIS } from "./programs.ts";
import { provideSeaweedFs } from "./seaweedfs.ts";

/** Debian packages Chromium. Ubuntu has only a snap, so there, as on macOS, Playwright brings its own. */
function isDebian(): boolean {
  return existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}

export async function installForTests(stop: AbortSignal): Promise<void> {
  const linux = process.platform === "linux" ? [BUBBLEWRAP, PYTHON] : [];
  await installMissing([POSTGRES, REDIS, NGINX, CURL, ...linux, ...(isDebian() ? [CHROMIUM] : [])], stop);
  await provideSeaweedFs(stop);
  await providePgvector(stop);
  if (CHROMIUM.isInstalled()) return;
  const playwright = join(CHECKOUT, "node_modules/.bin/playwright");
  await step("Installing Chromium", () =>
    execa(playwright, ["install", "--with-deps", "chromium"], { stdio: "inherit", cancelSignal: stop }),
  );
}
