import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { referenceCommand, startReferenceServer } from "@retinue/testing/mcp";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { MCP_LIMITS } from "./limits.ts";
import { readListing, toolsOf } from "./listing.ts";
import { testClient } from "./test-client.ts";

describe("the MCP project's reference servers", () => {
  it.each([
    ["streamableHttp", "streamable-http"],
    ["sse", "sse"],
  ] as const)("work over %s, which is detected, before and after a restart", async (mode, transport) => {
    let remote = await startReferenceServer(mode);
    onTestFinished(() => remote.close());
    const { server, call, files } = testClient({ address: remote.url });
    const listing = await readListing(server);
    const tools = toolsOf("all", listing);
    expect(listing.transport).toBe(transport);
    expect(tools).toContainEqual(
      expect.objectContaining({ name: "all__get-sum", readOnly: true, problem: null }),
    );
    expect(tools.flatMap(({ name, problem }) => (problem ? name : []))).toEqual([
      "all__simulate-research-query",
    ]);

    expect((await call("get-sum", { a: 2, b: 3 })).text).toContain("5");
    expect(await call("get-sum", { a: "two" })).toMatchObject({ ok: false });
    expect(JSON.parse((await call("get-structured-content", { location: "Chicago" })).text)).toHaveProperty(
      "humidity",
    );
    expect((await call("get-resource-reference", { resourceType: "Blob" })).text).toContain("Resource 1");
    await call("get-tiny-image");
    expect([...files.keys()]).toEqual([expect.stringMatching(/\.png$/)]);

    await remote.close();
    remote = await startReferenceServer(mode, remote.port);
    expect(await call("echo", { message: "again" })).toEqual({ ok: true, text: "Echo: again" });
  });

  it("get their own variables over stdio, and none of the worker's", async () => {
    vi.stubEnv("OPENAI_API_KEY", "the worker's");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { call } = testClient({
      ...referenceCommand("everything"),
      transport: "stdio",
      environment: { OWN: "1" },
    });
    const names = Object.keys(
      z.record(z.string(), z.string()).parse(JSON.parse((await call("get-env")).text)),
    );
    const basics = /^(HOME|LOGNAME|PATH|SHELL|TERM|USER|__CF_USER_TEXT_ENCODING)$/;
    expect(names.filter((name) => !basics.test(name))).toEqual(["OWN"]);
  });

  it("end when idle, start again for the next call, and end on shutdown", async () => {
    const folder = await mkdtemp(join(tmpdir(), "retinue-mcp-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const { address, arguments: args } = referenceCommand("memory");
    const { call, pool } = testClient({
      transport: "stdio",
      address: "sh",
      arguments: ["-c", 'echo $$ > "$0"; exec "$@"', join(folder, "pid"), address, ...args],
      environment: { MEMORY_FILE_PATH: join(folder, "memory.jsonl") },
    });
    const lastPid = async () => Number(await readFile(join(folder, "pid"), "utf8"));
    const isRunning = (pid: number) => {
      try {
        return process.kill(pid, 0);
      } catch {
        return false;
      }
    };

    await call("read_graph");
    const first = await lastPid();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    await call("create_entities", { entities: [{ name: "Lead", entityType: "note", observations: [] }] });
    expect(isRunning(first)).toBe(true);
    vi.advanceTimersByTime(MCP_LIMITS.idleMs);
    vi.useRealTimers();
    await expect.poll(() => isRunning(first)).toBe(false);

    expect((await call("read_graph")).text).toContain("Lead");
    await pool.close();
    expect(isRunning(await lastPid())).toBe(false);
  });
});

it.each([
  [{ address: "/no/such/program" }, "ENOENT"],
  [{ address: "sh", arguments: ["-c", 'echo "Bad key $KEY" >&2'] }, "It printed: Bad key [hidden]"],
])("says why the program %o does not start", async (command, reason) => {
  const { tools } = testClient({ ...command, transport: "stdio", environment: { KEY: "a-secret-key" } });
  await expect(tools()).rejects.toThrow(reason);
});
