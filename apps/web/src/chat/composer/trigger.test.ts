import { describe, expect, it } from "vitest";
import { matching, namedAtStart, triggerAt } from "./trigger.ts";

const atEnd = (text: string) => triggerAt(text, text.length);
const named = (...names: string[]) => names.map((name) => ({ name }));

describe("what opens the composer's list", () => {
  it.each([
    "a@example.com",
    "josé@",
    "3 @ 5",
    "/etc/hosts",
    "and/or",
    "https://example.com",
    "1 / 2",
    "@a\nb",
  ])("leaves %j as text", (text) => expect(atEnd(text)).toBeNull());

  it.each([
    ["@", "@", "", true],
    ["ask @Invoice Ch", "@", "Invoice Ch", true],
    ["お願い＠経理", "@", "経理", true],
    ["follow us @", "@", "", false],
    ["text\n/sa", "/", "sa", true],
    ["look in /files", "/", "files", false],
  ])("finds the query in %j, and lets Enter send what may be text", (text, sign, query, eager) => {
    expect(atEnd(text)).toMatchObject({ sign, query, eager });
  });

  it("offers names by the start of a word, whatever the case and accents", () => {
    const agents = named("Chief Editor", "Éditeur", "Credit", "請求書の確認");
    expect(matching(agents, "edit")).toEqual(named("Éditeur", "Chief Editor"));
    expect(matching(agents, "確認")).toEqual(named("請求書の確認"));
  });

  it("takes a name that was typed out only when one agent can be meant", () => {
    const agents = named("Writer", "Writer Two", "Twin", "Twin");
    expect(namedAtStart(agents, "@writer, hi")).toEqual({ agent: { name: "Writer" }, end: 9 });
    expect(namedAtStart(agents, "@Writer Two hi")?.agent.name).toBe("Writer Two");
    for (const text of ["@Writer T", "@Writers unite", "@Twin hi"])
      expect(namedAtStart(agents, text)).toBeNull();
  });
});
