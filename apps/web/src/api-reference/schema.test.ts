import { expect, test } from "vitest";
import { shapeOf } from "./schema.ts";

const kind = (name: string) => ({ type: "object", properties: { kind: { const: name } } });

test("a union's objects are told apart by their constant field", () => {
  const { type, fields } = shapeOf({ anyOf: [kind("url"), kind("file"), { type: "null" }] }, {});
  expect(type).toBe("object or null");
  expect(fields.map(({ name }) => name)).toEqual(['Option 1: kind is "url"', 'Option 2: kind is "file"']);
});

test("an object that may be null shows its own fields", () => {
  const { fields } = shapeOf({ anyOf: [{ $ref: "#/Source" }, { type: "null" }] }, { Source: kind("url") });
  expect(fields.map(({ name }) => name)).toEqual(["kind"]);
});

test("a schema that is made of itself ends", () => {
  const named = { Tree: { anyOf: [{ type: "string" }, { type: "array", items: { $ref: "#/Tree" } }] } };
  expect(shapeOf(named.Tree, named).type).toBe("string or array of Tree");
});

test("limits are shown, except those that every integer has", () => {
  const { notes } = shapeOf(
    { type: "integer", minimum: 0, maximum: Number.MAX_SAFE_INTEGER, default: 0 },
    {},
  );
  expect(notes).toEqual(["at least 0", "default 0"]);
});
