import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { SandboxKind } from "@retinue/contracts";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SANDBOX_LIMITS } from "../limits.ts";
import { type Bench, openBench, signal } from "../testing/bench.ts";

describe.each(SandboxKind.options)("the folder in %s", (kind) => {
  let bench: Bench;
  beforeAll(async () => {
    bench = await openBench(kind);
  });
  afterAll(() => bench.close());

  test("a sandbox that is never used touches no disk", async () => {
    const listing = () => readdir(join(bench.infra.config.dataDir, "sandboxes"), { recursive: true });
    const before = await listing();
    const sandbox = bench.thread({ a: await bench.blob("a") }).open();
    expect(await sandbox.collect()).toEqual({ changes: [], problems: [] });
    await sandbox.close();
    expect(await listing()).toEqual(before);
  });

  test("new, changed and deleted files, empty folders and the executable bit reach another worker", async () => {
    const old = await bench.blob("old\n");
    const thread = bench.thread({ edit: old, gone: old, "emptied/x": old, run: old, same: old });
    const { changes } = await thread.step("echo new >edit; rm gone emptied/x; mkdir -p a/b; chmod +x run");
    expect(changes).toEqual({
      edit: await bench.blob("new\n"),
      gone: null,
      "emptied/x": null,
      emptied: { kind: "directory" },
      "a/b": { kind: "directory" },
      run: { ...old, executable: true },
    });
    const elsewhere = await thread.onAnotherWorker().step("find . | sort; cat edit; [ -x run -a ! -x same ]");
    expect(elsewhere.stdout).toBe(".\n./a\n./a/b\n./edit\n./emptied\n./run\n./same\nnew\n");
    expect([elsewhere.exitCode, elsewhere.changes]).toEqual([0, {}]);
  });

  test("a file may become a folder, and a folder a file", async () => {
    const x = await bench.blob("x\n");
    const thread = bench.thread({ a: x, "b/in": x, c: { kind: "directory" } });
    const { changes } = await thread.step("rm -r a b c; mkdir a; echo x >a/in; echo x >b; echo x >c");
    expect(changes).toEqual({ a: null, "a/in": x, "b/in": null, b: x, c: x });
    expect((await thread.step("cat a/in b c")).stdout).toBe("x\nx\nx\n");
  });

  test("odd names are kept as they are", async () => {
    const names = ["東京.csv", "大阪.csv", "two words", "line\nbreak", "-rf", "__proto__", "%E9"];
    const thread = bench.thread();
    await thread.step(names.map((name, index) => `echo ${index} >'./${name}'`).join("; "));
    expect([...thread.manifest.keys()].sort()).toEqual(names.toSorted());
    const read = await thread.onAnotherWorker().step(`cat ${names.map((name) => `'./${name}'`).join(" ")}`);
    expect(read.stdout).toBe("0\n1\n2\n3\n4\n5\n6\n");
  });

  test("files that are only touched or rewritten alike are not changes, whatever their kind", async () => {
    const thread = bench.thread({
      blob: await bench.blob("same\n"),
      text: { kind: "text", text: "東京\n" },
      ".retinue/log": { kind: "transcript", threadId: "child", entries: 2 },
    });
    const { puts } = bench.traffic;
    const result = await thread.step("touch text .retinue/log; echo same >blob; cat text .retinue/log");
    expect([result.stdout, result.changes]).toEqual(["東京\nchild up to 2", {}]);
    expect(bench.traffic.puts).toBe(puts);
  });

  test("a transcript that has grown is written again", async () => {
    const thread = bench.thread({ log: { kind: "transcript", threadId: "child", entries: 2 } });
    await thread.step("true");
    thread.manifest.set("log", { kind: "transcript", threadId: "child", entries: 3 });
    expect((await thread.step("cat log")).stdout).toBe("child up to 3");
  });

  test("a rewrite of the same size is seen, however soon it follows", async () => {
    const sandbox = bench.thread({ n: await bench.blob("x") }).open();
    for (const digit of "0123456789") {
      await sandbox.writeFile("n", digit);
      const [change] = (await sandbox.collect()).changes;
      expect(change).toEqual({ path: "n", content: await bench.blob(digit) });
    }
  });

  test("a folder that already matches is neither copied nor stored again", async () => {
    const upload = await bench.blob("large");
    const chatFiles = async () => [{ id: "1", name: "shared", ...upload }];
    const thread = bench.thread({ upload }, { chatFiles });
    await thread.step("echo made >made");
    const before = { ...bench.traffic };
    expect((await thread.step("cat upload made")).stdout).toBe("largemade\n");
    expect((await bench.thread({}, { chatFiles }).step("cat /mnt/chat/shared")).stdout).toBe("large");
    expect(bench.traffic).toEqual(before);
  });

  test("what a step left without being stored is undone", async () => {
    const thread = bench.thread({ a: await bench.blob("aaa"), "d/b": await bench.blob("bbb") });
    const lost = thread.open();
    await lost.exec("printf zzz >a; rm -r d; echo >d; mkdir -p stray/x", { signal });
    await lost.collect();
    await lost.exec("echo >later", { signal });
    await lost.close();
    expect((await thread.step("find . | sort; cat a d/b")).stdout).toBe(".\n./a\n./d\n./d/b\naaabbb");
  });

  test("a thread that is opened twice at once gets two folders", async () => {
    const thread = bench.thread();
    const stale = thread.open();
    await stale.writeFile("stale", "x");
    expect((await thread.step("ls")).stdout).toBe("");
    expect((await stale.readFile("stale")).ok).toBe(true);
  });

  test("entries that cannot be written are named, and the rest still works", async () => {
    const x = await bench.blob("x");
    const lost = { ...x, hash: "0".repeat(64) };
    const result = await bench.thread({ "../out": x, a: x, "a/b": x, lost }).step("cat a/b");
    expect([result.stdout, result.changes]).toEqual(["x", {}]);
    expect(result.problems).toEqual([
      expect.stringMatching(/"..\/out".*not a valid file name/),
      expect.stringMatching(/"a".*a folder has the same name/),
      expect.stringMatching(/"lost".*missing from the server's storage/),
    ]);
  });

  test("files past the number that is kept are reported, and older ones stay", async () => {
    const text = { kind: "text", text: "" } as const;
    const names = Array.from({ length: SANDBOX_LIMITS.keptEntries - 1 }, (_, index) => `old/${index}`);
    const thread = bench.thread(Object.fromEntries(names.map((name) => [name, text])));
    const { changes, problems } = await thread.step("mkdir new; touch top new/extra");
    expect(Object.keys(changes)).toEqual(["top"]);
    expect(problems).toEqual([expect.stringMatching(/at most 2,000 files.*"new\/extra"/)]);
  });

  test("locate stores a file written in the same batch, and finds the chat's uploads", async () => {
    const upload = await bench.blob("upload");
    const sandbox = bench
      .thread({}, { chatFiles: async () => [{ id: "1", name: "u.csv", ...upload }] })
      .open();
    const [, own] = await Promise.all([
      sandbox.writeFile("~/out/r.md", "report"),
      sandbox.locate("out/r.md"),
    ]);
    expect(own).toMatchObject({ ok: true, name: "r.md", size: 6 });
    expect(own.ok && (await bench.textOf(own.hash))).toBe("report");
    expect(await sandbox.locate("/mnt/chat/u.csv")).toEqual({
      ok: true,
      name: "u.csv",
      hash: upload.hash,
      size: 6,
    });
    expect(await sandbox.locate("u.csv")).toEqual({
      ok: false,
      message: `/home/user/u.csv does not exist. /home/user holds: "out/". The chat's upload is at /mnt/chat/u.csv.`,
    });
  });

  test.each([
    ["../escape", /outside \/home\/user/],
    ["/tmp/x", /outside \/home\/user/],
    ["/home/username/x", /outside \/home\/user/],
    ["/mnt/chat/x", /read-only/],
    ["folder", /is a folder/],
    ["new/", /names a folder/],
    ["folder/file/x", /is a file/],
    ["a\0b", /not a valid path/],
    ["x".repeat(256), /not a valid path/],
  ])("writing to %j is refused with the cause", async (path, message) => {
    const sandbox = bench.thread({ "folder/file": await bench.blob("x") }).open();
    expect(await sandbox.writeFile(path, "x")).toEqual({
      ok: false,
      message: expect.stringMatching(message),
    });
    expect((await sandbox.collect()).changes).toEqual([]);
  });

  test.runIf(kind === "just-bash")("links are neither made nor lost", async () => {
    const result = await bench.thread({ old: { kind: "link", target: "x" } }).step("ln -s x new");
    expect([result.exitCode, result.changes]).toEqual([1, {}]);
    expect(result.problems).toEqual([expect.stringMatching(/"old".*no symbolic links/)]);
  });
});
