import { buffer } from "node:stream/consumers";
import { utils } from "@e965/xlsx";
import { LIMITS, SANDBOX_TOOL_NAMES, SandboxKind } from "@retinue/contracts";
import { type Infra, newId, openInfra } from "@retinue/infra";
import { MB, openSandboxes, type Sandbox, type Sandboxes } from "@retinue/sandbox";
import { createTestEnvironment, type TestEnvironment } from "@retinue/testing";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { docx, PNG, pdf, xlsx } from "./documents/samples.ts";
import { sandboxTools } from "./index.ts";

let environment: TestEnvironment;
let infra: Infra;
let sandboxes: Sandboxes;
let sandbox: Sandbox;

beforeAll(async () => {
  environment = await createTestEnvironment();
  infra = await openInfra(environment.config, "test");
});
afterAll(async () => {
  await infra.close();
  await environment.dispose();
});

function withSandbox(kind: SandboxKind) {
  beforeEach(async () => {
    sandboxes = await openSandboxes({ ...infra, config: { ...infra.config, sandbox: kind } });
    const sources = { chatFiles: async () => [], readTranscript: async () => "" };
    sandbox = sandboxes.open({ workspaceId: "w", threadId: newId(), manifest: new Map(), ...sources });
  });
  afterEach(() => sandboxes.close());
}

async function call(name: (typeof SANDBOX_TOOL_NAMES)[number], args: object) {
  const tool = sandboxTools(sandboxes).find((each) => each.name === name);
  const result = await tool?.run(tool.parameters.parse(args), {
    sandbox,
    signal: new AbortController().signal,
  });
  if (!result || !("ok" in result)) throw new Error(`${name} gave no result`);
  return result;
}

async function read(path: string, content: string | Uint8Array) {
  await sandbox.writeFile(path, content);
  return call("read_file", { path });
}

test("the description of bash promises Python only where it is there", () => {
  const tools = (programs: string[]) => sandboxTools({ kind: "bubblewrap", programs });
  expect(tools([]).map((tool) => tool.name)).toEqual(SANDBOX_TOOL_NAMES);
  expect(tools([])[0]?.description).toContain("There is no Python");
  expect(tools(["python3"])[0]?.description).toContain("grep, python3.");
});

describe.each(SandboxKind.options)("in %s", (kind) => {
  withSandbox(kind);

  test("a script can be written and run in one reply", async () => {
    const results = await Promise.all([
      call("write_file", { path: "job.sh", content: "echo é" }),
      call("bash", { command: "bash job.sh" }),
    ]);
    expect(results).toEqual([
      { ok: true, text: "Wrote 7 bytes to /home/user/job.sh." },
      { ok: true, text: "Exit code: 0\nstdout:\né", details: { exitCode: 0 } },
    ]);
  });

  test("a failed command is a failed result, in text that can be stored", async () => {
    expect(await call("bash", { command: "printf 'a\\0b'; echo bad >&2; exit 2" })).toEqual({
      ok: false,
      text: "Exit code: 2\nstderr:\nbad\nstdout:\na\uFFFDb",
      details: { exitCode: 2 },
    });
  });
});

describe("read_file", () => {
  withSandbox("bubblewrap");
  const CSV = "name;sum\r\nCafé Müller;12,50 €\r\n";

  test.each([
    ["UTF-8", Buffer.from(CSV)],
    ["UTF-8 with a BOM", Buffer.from(`\uFEFF${CSV}`)],
    ["UTF-16", Buffer.from(`\uFEFF${CSV}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${CSV}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(CSV.replace("€", "\x80"), "latin1")],
  ])("a CSV in %s reads the same", async (_, bytes) => {
    expect((await read("a.csv", bytes)).text.split("\n[")[0]).toBe(CSV);
  });

  test.each([
    ["lines", Array.from({ length: 9_000 }, (_, index) => `row ${index}\n`).join("")],
    ["one line of emoji", `x${"😀".repeat(20_000)}`],
  ])("following the hints through %s gives the whole text once", async (_, text) => {
    await sandbox.writeFile("long", text);
    let whole = "";
    for (let offset: string | undefined = "0"; offset; ) {
      const page = await call("read_file", { path: "long", offset: Number(offset) });
      expect(page.text.length).toBeLessThan(LIMITS.resultChars);
      whole += page.text.split("\n[")[0];
      offset = /with offset (\d+)\.\]$/.exec(page.text)?.[1];
    }
    expect(whole).toBe(text);
    expect((await call("read_file", { path: "long", offset: 10e6 })).text).toMatch(/past the end/);
  });

  test("a very long text says how much of it can be read, and is not garbled by the cut", async () => {
    const { text } = await read("long", `xxx${"東京,\n".repeat(4 * MB)}`);
    expect(text).toMatch(/^xxx東京,\n.*Only the first 25 MB of 32.1 MB/s);
  });

  test("text is text, whatever its name or first letters", async () => {
    expect((await read("a.csv", "GIF,BMI\n1,2\n")).text).toBe("GIF,BMI\n1,2\n");
    expect((await read("renamed.xlsx", "a,b\n")).text).toBe("a,b\n");
    expect((await read("stray.csv", "a,b\n1,\0x\n")).text).toBe("a,b\n1,\uFFFDx\n");
    expect((await read("empty", "")).text).toBe("[The file is empty.]");
  });

  test("an image comes back through the blob store, up to a size", async () => {
    const [image] = (await read("plots/chart.dat", PNG)).images ?? [];
    expect(image).toMatchObject({ name: "chart.dat", mediaType: "image/png", size: PNG.length });
    expect(await buffer(await infra.blobs.open("w", image?.hash ?? ""))).toEqual(PNG);
    const large = await read("large.png", Buffer.concat([PNG, Buffer.alloc(4 * MB)]));
    expect(large).toEqual({ ok: false, text: expect.stringContaining("at most 3.75 MB") });
  });

  test("another binary is named for what it is", async () => {
    const result = await read("a.zip", zipSync({ a: strToU8("a") }));
    expect(result).toEqual({ ok: false, text: expect.stringContaining("binary file (application/zip)") });
  });

  test("a missing path lists what is near, the most alike first", async () => {
    await Promise.all(["in/a.txt", "in/Invoices.csv"].map((path) => sandbox.writeFile(path, "")));
    expect(await call("read_file", { path: "in/invoices.csv" })).toEqual({
      ok: false,
      text: '/home/user/in/invoices.csv does not exist. /home/user/in holds: "Invoices.csv", "a.txt".',
    });
  });

  test("a PDF gives its text by page, and names the scanned pages", async () => {
    const pages = [{ text: "Total: 42" }, { scan: true }, { scan: true, text: "Scanned by a phone" }];
    const { text } = await read("a.pdf", await pdf(pages));
    expect(text).toContain("--- Page 1 of 3 ---\nTotal: 42\n");
    expect(text).toContain("Not read: pages 2, 3,");
  });

  test("a document with a password, a damaged one and an oversized one each name the cause", async () => {
    const refusal = (cause: string) => ({ ok: false, text: expect.stringContaining(cause) });
    expect(await read("a.pdf", await pdf([{ text: "x" }], true))).toEqual(refusal("password"));
    expect(await read("b.pdf", "%PDF-1.7\ncut short")).toEqual(refusal("damaged"));
    expect(await read("c.docx", docx("").subarray(0, 60))).toEqual(refusal("damaged"));
    expect(await read("d.pdf", "%PDF-".padEnd(26 * MB))).toEqual(refusal("at most 25 MB"));
  });

  test("a DOCX table keeps its rows and columns, empty cells too", async () => {
    const paragraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
    const row = (...cells: string[]) =>
      `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`;
    const table = `<w:tbl>${row("Item", "Note", "Limit")}${row("Hotel", "", "150 €")}</w:tbl>`;
    const { text } = await read("a.docx", docx(paragraph("Policy &amp; limits") + table));
    expect(text).toBe("Policy & limits\n\nItem    Note   Limit\nHotel          150 €");
  });

  test("XLSX dates are ISO dates on either epoch, and other cells mean what they show", async () => {
    const number = (v: number, z: string) => ({ t: "n", v, z });
    const sheet = utils.aoa_to_sheet([
      [
        number(45_292, "m/d/yy"),
        number(45_292.5, "d.m.yyyy h:mm"),
        number(0.25, "h:mm"),
        number(1.5, "[h]:mm"),
      ],
      [
        "a, b",
        null,
        number(0.075, "0%"),
        number(501, "00000"),
        number(0.1 + 0.2, "#,##0.00"),
        { t: "e", v: 7 },
      ],
    ]);
    const { text } = await read("a.xlsx", xlsx({ 東京: sheet }));
    expect(text.split("\n")).toEqual([
      expect.stringContaining('Sheet "東京"'),
      "1: 2024-01-01,2024-01-01T12:00:00,06:00:00,36:00",
      '2: "a, b",,7.5%,00501,0.3,#DIV/0!',
      "",
    ]);
    expect((await read("mac.xlsx", xlsx({ sheet }, true))).text).toContain("1: 2028-01-02,");
  });

  test("an XLSX with a cell in the far corner is read", async () => {
    const parts = unzipSync(xlsx({ sheet: utils.aoa_to_sheet([["near"], [7]]) }));
    const name = "xl/worksheets/sheet1.xml";
    const far = strFromU8(parts[name] ?? new Uint8Array())
      .replaceAll("A2", "XFD1048576")
      .replace('r="2"', 'r="1048576"');
    const { text } = await read("a.xlsx", zipSync({ ...parts, [name]: strToU8(far) }));
    expect(text).toContain("1: near\n1048576: [XFD1048576] 7\n");
  });

  test("a small file that unpacks to far too much ends at the memory limit", async () => {
    const result = await read("a.docx", docx("<w:p/>".repeat(8_000_000)));
    expect(result).toEqual({ ok: false, text: expect.stringContaining("768 MB of memory") });
  });
});
