import { runRetinueToEnd } from "./command.ts";

/** Playwright's global set-up: one build for the whole run, so that no test's time goes to it. */
export default async function buildFirst(): Promise<void> {
  await runRetinueToEnd(process.env.REUSE_BUILD ? ["build", "--reuse-build"] : ["build"]);
}
