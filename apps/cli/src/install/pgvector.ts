import { messageOf } from "@retinue/contracts";
import { findPgvector, findPostgres, TEST_PGVECTOR_PREFIX } from "@retinue/db/cluster";
import { execa } from "execa";
import { say } from "../progress.ts";
import { fetchFromCondaForge, hasMicromamba } from "./conda-forge.ts";
import { installMissing } from "./install.ts";

const isInstalled = () => findPgvector() !== null;

async function install(stop: AbortSignal): Promise<void> {
  const apt = `postgresql-${findPostgres()?.major}-pgvector`;
  if (!(await execa("apt-cache", ["show", apt], { reject: false })).failed)
    return installMissing([{ name: "pgvector", isInstalled, apt }], stop);
  if (hasMicromamba())
    await fetchFromCondaForge(
      "a Postgres with pgvector",
      ["postgresql", "pgvector"],
      TEST_PGVECTOR_PREFIX,
      stop,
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
