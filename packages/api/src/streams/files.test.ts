import { createHash, randomBytes } from "node:crypto";
import { readdir } from "node:fs/promises";
import { LIMITS } from "@retinue/contracts";
import { storeUpload } from "@retinue/workspace";
import contentDisposition from "content-disposition";
import { expect, test } from "vitest";
import { endlessBody, failure, testApi } from "../test-api.ts";

const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
const headers = { "content-type": "multipart/form-data; boundary=B" };
const part = (field: string) =>
  `--B\r\ncontent-disposition: form-data; name="${field}"; filename="a.txt"\r\n\r\n`;

test.for([0, 11 * 1024 * 1024])("an upload of %i bytes comes back with the same hash", async (size) => {
  const { call, upload } = (await testApi()).owner;
  const bytes = randomBytes(size);
  const file = await upload("data.bin", bytes);
  const response = await call(`GET /files/${file.id}/content`);
  expect([file.size, response.headers.get("content-length")]).toEqual([size, String(size)]);
  expect(sha256(new Uint8Array(await response.arrayBuffer()))).toBe(sha256(bytes));
});

test("a name survives upload and download, in a header that is plain ASCII", async () => {
  const { call, upload } = (await testApi()).owner;
  for (const name of ["東京.csv", "大阪.csv", "résumé.pdf", 'the "final"; v2.txt', "100%25.txt"]) {
    const file = await upload(name);
    const response = await call(`GET /files/${file.id}/content`);
    expect(await response.text()).toBe("bytes");
    const header = response.headers.get("content-disposition") ?? "";
    expect([file.name, contentDisposition.parse(header).parameters.filename]).toEqual([name, name]);
    expect(header).toMatch(/^attachment; [ -~]+$/);
  }
});

test("only a raster image is shown in place, and nothing can run", async () => {
  const { call, upload } = (await testApi()).owner;
  async function served(name: string, query: string) {
    const { headers, body } = await call(`GET /files/${(await upload(name)).id}/content${query}`);
    await body?.cancel();
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.get("content-security-policy")).toContain("sandbox");
    return `${headers.get("content-disposition")?.split(";")[0]} ${headers.get("content-type")}`;
  }
  expect(await served("a.PNG", "?inline=1")).toBe("inline image/png");
  expect(await served("a.png", "")).toBe("attachment image/png");
  for (const name of ["a.html", "a.svg", "a.js", "a.png.html"]) {
    expect(await served(name, "?inline=1")).toBe("attachment application/octet-stream");
  }
});

test("a file of exactly the limit is taken, and one byte more is not", async () => {
  const { call } = (await testApi()).owner;
  function send(size: number) {
    const body = Buffer.concat([
      Buffer.from(part("file")),
      Buffer.alloc(size, "x"),
      Buffer.from("\r\n--B--\r\n"),
    ]);
    return call("POST /files", { headers, body });
  }
  expect(await (await send(LIMITS.uploadBytes)).json()).toMatchObject({ size: LIMITS.uploadBytes });
  expect(await failure(send(LIMITS.uploadBytes + 1))).toMatch(/^413 too_large .*100 MB/);
});

test("an upload that is too large, cut off or malformed is refused, and stores nothing", async () => {
  const { services, owner } = await testApi();
  const send = (body: RequestInit["body"], more = {}) =>
    failure(owner.call("POST /files", { headers: { ...headers, ...more }, body }));

  const silent = new ReadableStream();
  expect(await send(silent, { "content-length": String(2 * LIMITS.uploadBytes) })).toMatch(/^413 too_large/);
  expect(await send(endlessBody(part("file")))).toMatch(/^413 too_large/);
  expect(await send(`${part("file")}half of it`)).toMatch(/^400 .*could not be read/);
  expect(await send(`${part("file")}1\r\n${part("file")}2\r\n--B--`)).toMatch(/^400 .*several files/);
  expect(await send(endlessBody(part("upload")))).toMatch(/^400 .*field `file`/);
  expect(await send("--B--")).toMatch(/^400 .*field `file`/);
  expect(await send("{}", { "content-type": "application/json" })).toMatch(/^400 .*field `file`/);
  expect(await send(undefined)).toMatch(/^400 .*field `file`/);

  expect(await services.db.unscoped("test").file.count()).toBe(0);
  const stored = await readdir(`${services.config.dataDir}/blobs`, { recursive: true, withFileTypes: true });
  expect(stored.filter((entry) => entry.isFile())).toEqual([]);
});

test("a refused upload is read to its end, for clients that read only once they have sent it all", async () => {
  const { call } = (await testApi()).owner;
  const chunks = [part("upload"), ...Array(20).fill("x".repeat(100_000))];
  const body = new ReadableStream({
    pull: (controller) =>
      chunks.length ? controller.enqueue(Buffer.from(chunks.shift())) : controller.close(),
  });
  expect(await failure(call("POST /files", { headers, body }))).toMatch(/^400/);
  expect(chunks).toEqual([]);
});

test.for(["key", "workspace"])(
  "an upload that outlasts its %s is refused, and stores nothing",
  async (lost) => {
    const { owner, services } = await testApi();
    const blobs = `${services.config.dataDir}/blobs`;
    const body = new TransformStream<Uint8Array, Uint8Array>();
    const writer = body.writable.getWriter();
    const response = owner.call("POST /files", { body: body.readable, headers });
    await writer.write(Buffer.from(`${part("file")}the start`));
    await expect.poll(() => readdir(`${blobs}/.drafts`)).toHaveLength(1);
    if (lost === "key") await owner.client.keys.revoke({ id: owner.actor.key?.id ?? "" });
    else await owner.client.admin.deleteWorkspace({ name: "Test" });
    await writer.write(Buffer.from("\r\n--B--\r\n"));
    await writer.close();
    expect(await failure(response)).toMatch(lost === "key" ? /^401/ : /^404 .* workspace was deleted/);
    expect(await readdir(blobs, { recursive: true })).toEqual([".drafts"]);
  },
);

test("bytes that land just after their workspace's deletion are removed", async () => {
  const { owner, services } = await testApi();
  await owner.client.admin.deleteWorkspace({ name: "Test" });
  await expect(storeUpload(owner.actor, "a.txt", Buffer.from("late"))).rejects.toThrow(
    "workspace was deleted",
  );
  expect(await readdir(`${services.config.dataDir}/blobs`)).toEqual([".drafts"]);
});
