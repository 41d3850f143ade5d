import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTestEnvironment } from "@retinue/testing";
import { runRetinue } from "@retinue/testing/instance";
import { expect, onTestFinished, test } from "vitest";

function create(owner: string, tier: string, env: Record<string, string>) {
  const args = ["workspace", "create", "--name", "Finance", "--owner", owner, "--tier", tier, "--json"];
  return runRetinue(args, env).ended;
}

test("two creates at once on a new folder each print one line, and leave no Postgres running", async () => {
  const folder = await mkdtemp(join(tmpdir(), "retinue-cli-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const env = { INIT_CWD: folder, RETINUE_DATA_DIR: "my data" };

  const results = await Promise.all(
    ["a@example.com", "b@example.com"].map((owner) => create(owner, "pro", env)),
  );

  for (const { exitCode, stdout, stderr } of results) {
    expect(exitCode, stderr).toBe(0);
    expect(stdout).toMatch(/^\{"workspaceId":"\w+","apiKey":"[\w-]+"\}\n$/);
    expect(stderr).toContain("/set-password?token=");
  }
  expect(existsSync(join(folder, "my data/postgres/PG_VERSION"))).toBe(true);
  await expect.poll(() => existsSync(join(folder, "my data/postgres/postmaster.pid"))).toBe(false);
});

test("an unknown tier is refused with the choices, and prints no result", async () => {
  const { env, dispose } = await createTestEnvironment();
  onTestFinished(dispose);
  const { exitCode, stdout, stderr } = await create("owner@example.com", "gold", env);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
  expect(stderr).toContain("free, starter, pro, enterprise");
});
