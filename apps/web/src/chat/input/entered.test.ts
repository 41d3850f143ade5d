import { expect, it } from "vitest";
import { enter, readInput } from "./entered.ts";
import { formOf, labelOf } from "./schema-fields.ts";

const line = {
  type: "object",
  properties: { sku: { type: "string" }, count: { type: "integer", minimum: 1 } },
};
const schema = {
  type: "object",
  $defs: { line: { ...line, required: ["sku"] } },
  required: ["vendor", "amount", "paid", "remark"],
  properties: {
    vendor: { type: "string", minLength: 2 },
    amount: { type: "number" },
    paid: { type: "boolean" },
    remark: { anyOf: [{ type: "string" }, { type: "null" }] },
    urgent: { type: "boolean" },
    currency: { enum: ["EUR", "USD"], default: "EUR" },
    due: { type: "string", format: "date" },
    at: { type: "string", format: "date-time" },
    lines: { type: "array", items: { $ref: "#/$defs/line" } },
    address: { type: "object", properties: { city: { type: "string" } }, required: ["city"] },
    extra: { type: "object", additionalProperties: { type: "number" } },
  },
};

it("reads numbers as people type them, applies defaults, and leaves out what is blank", () => {
  expect(readInput(schema, { vendor: " Acme ", amount: "1,250.50", address: { city: " " } })).toEqual({
    input: { vendor: "Acme", amount: 1250.5, paid: false, remark: null, currency: "EUR" },
  });
});

it("puts each problem at its own field", () => {
  const entered = { vendor: "A", amount: "lots", lines: [{ count: "0" }], extra: '{"a": "b"}' };
  expect(Object.fromEntries(readInput(schema, entered).errors ?? [])).toEqual({
    '["vendor"]': "Enter at least 2 characters.",
    '["amount"]': "Enter a number.",
    '["lines",0,"sku"]': "This is required.",
    '["lines",0,"count"]': "Enter at least 1.",
    '["extra"]': expect.stringMatching(/^a: .*number/),
  });
});

it("gives back a sent input unchanged when its form is opened again", () => {
  const input = {
    ...{ vendor: "Acme", amount: 0.0000001, paid: true, remark: null, urgent: false, currency: "USD" },
    ...{ due: "2026-01-31", at: "2026-07-01T09:30:15.000Z", lines: [{ sku: "a", count: 2 }] },
    ...{ address: { city: "Oslo" }, extra: { a: 1 } },
  };
  expect(readInput(schema, enter(formOf(schema), input))).toEqual({ input });
});

it("ends a schema that refers to itself, and takes one without properties as JSON", () => {
  const tree = { type: "object", properties: { name: { type: "string" }, parent: { $ref: "#" } } };
  expect(readInput(tree, { parent: { name: "Top" } })).toEqual({ input: { parent: { name: "Top" } } });
  expect(readInput({ type: "object" }, '{"a": 1}')).toEqual({ input: { a: 1 } });
  expect(readInput({}, "[1]").errors?.get("[]")).toContain("Enter an object");
});

it("words a key as a label", () => {
  expect(["dueDate", "due_date", "VAT"].map(labelOf)).toEqual(["Due date", "Due date", "VAT"]);
});
