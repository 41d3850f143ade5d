import { expect, it } from "vitest";
import { argumentsOf } from "./arguments.ts";

const parse = (properties: object, required: string[], given: object) =>
  argumentsOf({ type: "object", properties, required }).safeParse(given);

it("names the argument that does not fit the schema", () => {
  const { error } = parse({ count: { type: "integer" }, id: { type: "string" } }, ["id"], { count: "many" });
  expect(error?.issues.map(({ path }) => path)).toEqual([["count"], ["id"]]);
});

it("passes arguments on as written, with no defaults added and nothing taken out", () => {
  expect(parse({ page: { type: "integer", default: 1 } }, [], { other: 2 }).data).toEqual({ other: 2 });
});

it("sends null for a required argument that may be null", () => {
  expect(parse({ owner: { type: ["string", "null"] } }, ["owner"], {}).data).toEqual({ owner: null });
});

it.each([{ type: "string", pattern: "^\\d+$" }, { type: "string", format: "date-time" }, { type: "text" }])(
  "leaves %o to the server",
  (schema) => {
    expect(parse({ a: schema }, ["a"], { a: "today" }).data).toEqual({ a: "today" });
  },
);
