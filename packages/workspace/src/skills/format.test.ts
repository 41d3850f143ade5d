import { SKILL_LIMITS } from "@retinue/contracts";
import { decodeText } from "@retinue/infra";
import { type Zippable, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { runnable } from "./folder.ts";
import { readSkillMd, splitSkillMd } from "./skill-md.ts";
import { unpackSkill } from "./unpack.ts";

const skillMd = (...lines: string[]) => ["---", ...lines, "---", "", "Add them up.", ""].join("\n");
const MD = Buffer.from(skillMd("name: totals", "description: Adds up invoices."));
const X = Buffer.from("x");
const zip = (files: Zippable) => Buffer.from(zipSync(files, { level: 1 }));
const pathsIn = async (bytes: Buffer) => (await unpackSkill(bytes)).files.map(({ path }) => path);

/** Changes a field of the last entry in the zip's directory. */
function altered(bytes: Buffer, offset: number, value: number): Buffer {
  bytes.writeUInt32LE(value, bytes.lastIndexOf("PK\x01\x02") + offset);
  return bytes;
}
const [FLAGS, CHECKSUM, UNPACKED_SIZE] = [8, 16, 24];

/** The name as these bytes, without the flag for UTF-8. */
function withRawName(name: Buffer): Buffer {
  const stand = "Q".repeat(name.length);
  const bytes = zip({ "SKILL.md": MD, [stand]: X }).toString("latin1");
  return Buffer.from(bytes.replaceAll(stand, name.toString("latin1")), "latin1");
}

describe("SKILL.md", () => {
  test.each([
    ["description: Use for: invoices", "Use for: invoices"],
    ["description: Fixes ticket #12 and the like", "Fixes ticket #12 and the like"],
    ["description: [Beta] Adds up", "[Beta] Adds up"],
    ["description: Adds up.\n  Use for: invoices", "Adds up. Use for: invoices"],
    [
      "description: |-\n  Adds up.\n  Use for: invoices\n\n  ---\n  # All",
      "Adds up.\nUse for: invoices\n\n---\n# All",
    ],
    ["description: >\n  Adds\n  up.\nlicense: MIT", "Adds up."],
    ['description: "Says \\"hi\\": twice" # why', 'Says "hi": twice'],
    ["description:\n  'It''s quoted'", "It's quoted"],
    ["description: Follows\nhttps://example.com/rules", "Follows https://example.com/rules"],
    ["description:\u00a0|-\n  Copied from a page", "Copied from a page"],
    ["description: 2024\n# A comment", "2024"],
    ["argument-hint: [file] or --all\nmetadata:\n  description: other\ndescription: Ours", "Ours"],
  ])("gives the whole description of %j", async (lines, description) => {
    expect(await readSkillMd(skillMd("name: totals", lines))).toEqual({ name: "totals", description });
  });

  test("takes a name without the group before it", async () => {
    expect((await readSkillMd(skillMd("name: finance/totals", "description: a"))).name).toBe("totals");
  });

  test.each(["utf8", "utf16le"] as const)("loads with a BOM and CRLF in %s", async (encoding) => {
    const saved = `\uFEFF${skillMd("name: totals", "description: |-", "  Größe", "  売上")}`.replaceAll(
      "\n",
      "\r\n",
    );
    const text = decodeText(Buffer.from(saved, encoding));
    expect(await readSkillMd(text)).toEqual({ name: "totals", description: "Größe\n売上" });
    expect(splitSkillMd(text).body).toBe("Add them up.");
  });

  test.each([
    ["# Only Markdown", /line 1: Start the file/],
    ["---\nname: totals\ndescription: Never closed", /line 1: Start the file/],
    [skillMd("name: totals"), /line 2: Add a line that starts with "description:"/],
    [skillMd("name: totals", "description:"), /line 3: Give the skill a description/],
    [skillMd("name: totals", 'description: "Never closed'), /line 3: The description is not valid YAML/],
    [skillMd("name: totals", "description: |-", "Not indented"), /line 3: The description is not valid YAML/],
    [skillMd("name: totals", "description: a", "description: b"), /line 4: .* twice/],
    [skillMd("name: totals", `description: ${"x".repeat(1025)}`), /line 3: .* 1025 characters/],
    [`\n\n${skillMd("description: a", "name: PDF Tools")}`, /line 5: .* such as pdf-tools/],
    [skillMd("name: ../up", "description: a"), /line 2: .* cannot be a name/],
    [skillMd("name: a--b", "description: a"), /line 2: .* cannot be a name/],
  ])("names the line of a fault (%#)", async (text, message) => {
    await expect(readSkillMd(text)).rejects.toThrow(message);
  });
});

describe("a zip", () => {
  test("from Finder loads without its wrapping folder and litter", async () => {
    const bytes = zip({
      "My skill": { "SKILL.md": MD, ".DS_Store": X, scripts: { "sum.py": X } },
      __MACOSX: { "My skill": { "._SKILL.md": X } },
    });
    expect(await unpackSkill(bytes)).toEqual({
      files: [
        { path: "SKILL.md", bytes: MD },
        { path: "scripts/sum.py", bytes: X },
      ],
      notes: [],
    });
  });

  test("from Windows loads, with its backslashes and any case of SKILL.md", async () => {
    const bytes = zip({
      "totals\\": Buffer.alloc(0),
      "totals\\skill.MD": MD,
      "totals\\a\\b.txt": X,
      "totals\\Thumbs.db": X,
    });
    expect(await pathsIn(bytes)).toEqual(["SKILL.md", "a/b.txt"]);
  });

  test("of a repository gives its one skill, a template in it too, and says what was left out", async () => {
    const bytes = zip({ "repo/README.md": X, "repo/totals/assets/SKILL.md": X, "repo/totals/SKILL.md": MD });
    expect(await pathsIn(bytes)).toEqual(["assets/SKILL.md", "SKILL.md"]);
    expect((await unpackSkill(bytes)).notes).toEqual([expect.stringContaining("repo/README.md")]);
  });

  test("keeps names in unmarked UTF-8, and says when it had to guess at others", async () => {
    expect(await pathsIn(withRawName(Buffer.from("東京 é.md".normalize("NFD"))))).toContain("東京 é.md");
    expect(await unpackSkill(withRawName(Buffer.from("Gr\x94\xe1e.md", "latin1")))).toMatchObject({
      files: [{}, { path: "Größe.md" }],
      notes: [expect.stringMatching(/not in UTF-8.*Größe.md/)],
    });
  });

  const beside = (files: Zippable) => zip({ "SKILL.md": MD, ...files });
  const many = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, X]));
  test.each<[string, () => Buffer, RegExp]>([
    ["a path that climbs out", () => beside({ "a/../../b": X }), /leads out/],
    ["one that climbs out by backslashes", () => beside({ "..\\b": X }), /leads out/],
    ["an absolute path", () => beside({ "/b": X }), /leads out/],
    ["a drive", () => beside({ "C:\\b": X }), /leads out/],
    ["a line break in a name", () => beside({ "a\nb": X }), /cannot be a file's name/],
    ["a name too long for a disk", () => beside({ ["東".repeat(90)]: X }), /too long/],
    ["a link", () => beside({ a: [X, { os: 3, attrs: 0o120777 * 2 ** 16 }] }), /"a" is a link/],
    ["a name twice", () => beside({ "a/b": X, "a\\b": X }), /twice/],
    ["a file that is a folder too", () => beside({ a: X, "a/b": X }), /both a file and a folder/],
    ["several skills", () => zip({ "b/SKILL.md": MD, "a/SKILL.md": MD }), /several skills \(a\/, b\/\)/],
    ["no skill", () => zip({ "a.md": X }), /has no SKILL.md/],
    ["too many files", () => beside(many(SKILL_LIMITS.files)), /at most 500 files/],
    ["a declared size of gigabytes", () => altered(beside({ a: X }), UNPACKED_SIZE, 4e9), /at most 30 MB/],
    [
      "more bytes than it declares",
      () => altered(beside({ a: Buffer.alloc(1e6) }), UNPACKED_SIZE, 9),
      /too many bytes/,
    ],
    ["a password", () => altered(beside({ a: X }), FLAGS, 0x80001), /needs a password/],
    ["damaged content", () => altered(beside({ a: X }), CHECKSUM, 1), /"a" is damaged/],
    ["its end cut off", () => beside({}).subarray(0, 60), /cannot be read/],
  ])("with %s is refused", async (_, make, message) => {
    await expect(unpackSkill(make())).rejects.toThrow(message);
  });
});

test("a script loses its BOM and CRs, and any other file keeps its bytes", () => {
  const bytes = Buffer.from("\uFEFF#!/bin/sh\r\necho é\r\n");
  expect(runnable({ path: "run", bytes }).bytes.toString()).toBe("#!/bin/sh\necho é\n");
  const csv = { path: "rates.csv", bytes: Buffer.from("\uFEFFa,b\r\n") };
  expect(runnable(csv)).toEqual(csv);
});
