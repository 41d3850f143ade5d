import { expect, test } from "vitest";
import { linkTarget } from "./link-target.ts";

const FILES = ["report.md", "out/東京 2.csv", "100%.txt"].map((name) => ({ id: name, name, size: 1 }));

test.each([
  ["/home/user/report.md", "report.md"],
  ["sandbox:/home/user/report.md", "report.md"],
  ["file:///home/user/report.md", "report.md"],
  ["./report.md", "report.md"],
  ["report.md", "report.md"],
  [encodeURI("/home/user/out/東京 2.csv"), "out/東京 2.csv"],
  ["100%.txt", "100%.txt"],
])("%s leads to the file %s", (href, name) => {
  expect(linkTarget(href, FILES)).toMatchObject({ kind: "file", file: { name } });
});

test.each([
  "javascript:alert(1)",
  "data:text/html,hi",
  "//example.com",
  "/api/auth/signout",
  "/home/user/missing.md",
  "",
])("“%s” is no link", (href) => expect(linkTarget(href, FILES)).toEqual({ kind: "none" }));

test("web and mail addresses are links", () => {
  for (const url of ["https://example.com/a?b=c", "mailto:owner@example.com"]) {
    expect(linkTarget(url, FILES)).toEqual({ kind: "web", url });
  }
});
