import { describe, expect, it } from "vitest";
import { freeSlug, toolAlias } from "./names.ts";
import { acceptableSchema } from "./schemas.ts";

describe("tool names", () => {
  it("gives a.b, a_b and long names that differ at the end distinct aliases that providers accept", () => {
    const long = "x".repeat(69);
    const aliases = ["a.b", "a_b", "a b", `${long}1`, `${long}2`, "検索", "作成"].map((name) =>
      toolAlias("crm", name),
    );
    expect(new Set(aliases).size).toBe(7);
    for (const alias of aliases) expect(alias).toMatch(/^crm__[\w-]{1,59}$/);
  });

  it("never changes an alias, since published agents hold it", () => {
    expect([toolAlias("crm", "a_b"), toolAlias("crm", "a.b")]).toEqual(["crm__a_b", "crm__a_b_2e7336dc"]);
  });

  it.each([
    ["Café CRM (EU)", [], "cafe_crm_eu"],
    ["1Password", [], "password"],
    ["顧客管理", ["tools"], "tools_2"],
    ["a__b", ["a_b", "a_b_2"], "a_b_3"],
  ])("makes a free slug of %s", (name, taken, slug) => {
    expect(freeSlug(name, taken)).toBe(slug);
  });
});

describe("tool schemas", () => {
  const object = (properties: object, rest = {}) => ({ type: "object", properties, ...rest });
  const text = { type: "string" };

  it.each<[string, unknown, object]>([
    ["no schema", undefined, object({})],
    ["no properties", { type: "object", $schema: "x" }, object({})],
    ["an array with no items", object({ a: { type: "array" } }), object({ a: { type: "array", items: {} } })],
    [
      "$ref and $defs",
      object({ a: { $ref: "#/$defs/a~1b", description: "Own" } }, { $defs: { "a/b": text } }),
      object({ a: { ...text, description: "Own" } }),
    ],
    [
      "a reference to itself",
      { $ref: "#/definitions/Node", definitions: { Node: object({ next: { $ref: "#/definitions/Node" } }) } },
      object({ next: {} }),
    ],
    ["fields named like keywords", object({ $ref: text, items: true }), object({ $ref: text, items: {} })],
    [
      "choices at the top",
      { oneOf: [object({ a: text }, { required: ["a"] }), object({ b: text }, { required: ["b"] })] },
      object({ a: text, b: text }),
    ],
    [
      "allOf",
      { allOf: [object({ a: text }, { required: ["a"] }), object({ b: text })] },
      object({ a: text, b: text }, { required: ["a"] }),
    ],
    [
      "a tuple",
      object({ a: { type: "array", items: [text] } }),
      object({ a: { type: "array", items: { anyOf: [text] } } }),
    ],
    ["nullable", object({ a: { ...text, nullable: true } }), object({ a: { type: ["string", "null"] } })],
    ["U+0000", object({ a: { description: "a\0" } }), object({ a: { description: "a\uFFFD" } })],
  ])("makes one with %s acceptable", (_name, schema, parameters) => {
    expect(acceptableSchema(schema)).toEqual({ parameters });
  });

  const doubling = Object.fromEntries(
    Array.from({ length: 15 }, (_, level) => {
      const next = level < 14 ? { $ref: `#/$defs/${level + 1}` } : text;
      return [level, object({ a: next, b: next })];
    }),
  );

  it.each<[unknown, string]>([
    [object({ a: { $ref: "other.json#/a" } }), "refers to other.json#/a"],
    [object({ a: { $ref: "#/$defs/Missing" } }), "which is not in it"],
    [text, "does not describe an object"],
    ["object", "is not a JSON Schema"],
    [{ $ref: "#/$defs/0", $defs: doubling }, "is too large"],
  ])("says why schema %# cannot be used", (schema, reason) => {
    expect(acceptableSchema(schema)).toEqual({ problem: expect.stringContaining(reason) });
  });
});
