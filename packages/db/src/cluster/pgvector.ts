import { spawnSync } from "node:child_process";
import { existsSync, lstatSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPostgres } from "./binaries.ts";

/** Where tests keep a Postgres of their own. Root's tests run it as another user, who may not reach the checkout. */
export const TEST_PGVECTOR_PREFIX = join(tmpdir(), `retinue-pgvector-${process.getuid?.()}`);

function hasPgvector(binDir: string): boolean {
  const { status, stdout } = spawnSync(join(binDir, "pg_config"), ["--sharedir"], { encoding: "utf8" });
  return status === 0 && existsSync(join(stdout.trim(), "extension/vector.control"));
}

/** For tests and benchmarks: the folder of a Postgres that has pgvector. */
export function findPgvector(): string | null {
  // Anyone can make a folder of that name, so only this user's own is trusted.
  const isOwn = lstatSync(TEST_PGVECTOR_PREFIX, { throwIfNoEntry: false })?.uid === process.getuid?.();
  const dirs = [findPostgres()?.binDir, isOwn ? join(TEST_PGVECTOR_PREFIX, "bin") : undefined];
  return dirs.find((dir) => dir !== undefined && hasPgvector(dir)) ?? null;
}
