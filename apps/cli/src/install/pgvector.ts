import { rm } from "node:fs/promises";
import { messageOf } from "@retinue/contracts";
import { findPgvector, findPostgres, TEST_PGVECTOR_PREFIX } from "@retinue/db/cluster";
import { execa } from "execa";
import which from "which";
import { say, step } from "../progress.ts";
import { installMissing } from "./install.ts";

const MICROMAMBA_TIMEOUT_MS = 120_000;

const isInstalled = () => findPgvector() !== null;

async function install(stop: AbortSignal): Promise<void> {
  const apt = `postgresql-${findPostgres()?.major}-pgvector`;
  if (!(await execa("apt-cache", ["show", apt], { reject: false })).failed)
    return installMissing([{ name: "pgvector", isInstalled, apt }], stop);
  if (!which.sync("micromamba", { nothrow: true })) return;
  await rm(TEST_PGVECTOR_PREFIX, { recursive: true, force: true });
  const args = ["create", "--yes", "--quiet", "--prefix", TEST_PGVECTOR_PREFIX, "--override-channels"];
  await step("Fetching a Postgres with pgvector from conda-forge", () =>
    execa("micromamba", [...args, "--channel", "conda-forge", "postgresql", "pgvector"], {
      cancelSignal: stop,
      timeout: MICROMAMBA_TIMEOUT_MS,
    }),
  );
}

/** Only the tests of hybrid search need it, so a failure stops nothing. */
export async function providePgvector(stop: AbortSignal): Promise<void> {
  if (isInstalled()) return;
  await install(stop).catch((error: unknown) => say(messageOf(error)));
  stop.throwIfAborted();
  if (!isInstalled())
    say("Neither apt nor micromamba provided pgvector, so the tests of hybrid search are skipped.");
}
