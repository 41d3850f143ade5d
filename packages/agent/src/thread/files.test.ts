import type { FileContent } from "@retinue/contracts";
import { describe, expect, it } from "vitest";
import { Folder, mergeFiles } from "./files.ts";

const file = (name: string, hash = "new") => ({ id: name, name, hash, size: 1 });
const blob: FileContent = { kind: "blob", hash: "old", size: 1 };

describe("placing a file", () => {
  it.each([
    ["a namesake", "report.md", "report.md", "report-2.md"],
    ["a namesake without an extension", "Makefile", "Makefile", "Makefile-2"],
    ["a namesake archive", "data.tar.gz", "data.tar.gz", "data-2.tar.gz"],
    ["a namesake in a folder", "out.d/a", "out.d/a", "out.d/a-2"],
    ["a folder of its name", "out/a.txt", "out", "out-2"],
    ["a file with its folder's name", "out", "out/a.txt", "out-2/a.txt"],
    ["a namesake with the longest name", "東".repeat(85), "東".repeat(85), `${"東".repeat(84)}-2`],
  ])("loses nothing to %s", (_, existing, incoming, placed) => {
    expect(new Folder(new Map([[existing, blob]])).place(file(incoming)).name).toBe(placed);
  });

  it("numbers many namesakes in order, and gives a vacated name to the next", () => {
    const folder = new Folder(new Map([["a-3.md", blob]]));
    const place = (hash: string) => folder.place(file("a.md", hash)).name;
    expect(["w", "x", "y", "old", "x"].map(place)).toEqual(["a.md", "a-2.md", "a-4.md", "a-3.md", "a-2.md"]);
    folder.vacate("a-2.md");
    expect(["z", "x"].map(place)).toEqual(["a-2.md", "a-5.md"]);
  });

  it("does not write through a link", () => {
    const folder = new Folder(new Map([["out", { kind: "link", target: "/etc" }]]));
    expect(folder.place(file("out/a.txt")).name).toBe("out-2/a.txt");
  });

  it("keeps one copy of the same bytes under the same name", () => {
    const merged = mergeFiles([file("a.md", "x"), file("a.md", "y"), file("a.md", "x"), file("a.md", "y")]);
    expect(merged.map(({ name, hash }) => [name, hash])).toEqual([
      ["a.md", "x"],
      ["a-2.md", "y"],
    ]);
  });
});
