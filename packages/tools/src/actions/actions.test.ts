import { Action, type JsonObject } from "@retinue/contracts";
import { actionTool } from "@retinue/workspace";
import { expect, test } from "vitest";
import type { z } from "zod";
import { argumentsOf } from "../integrations/arguments.ts";
import { parseDocument } from "./openapi/read.ts";
import { readingOf } from "./openapi/reading.ts";
import { requestFor } from "./request.ts";

const { signal } = new AbortController();

function request(fields: Partial<z.input<typeof Action>>, args: JsonObject) {
  const action = Action.parse({ name: "a", method: "POST", path: "/things", ...fields });
  return requestFor("https://api.example.com/v1/?tenant=7", action, args, { "X-Key": "the-secret" });
}
const byId = (id: string) =>
  request({ path: "/things/{id}", parameters: [{ name: "id", in: "path" }] }, { id });

test("a path argument stays within its segment", () => {
  expect(byId("a/b?c#%2e東").url.href).toBe(
    "https://api.example.com/v1/things/a%2Fb%3Fc%23%252e%E6%9D%B1?tenant=7",
  );
  for (const id of ["..", ".", "", "../admin", "a\\..\\b"])
    expect(() => byId(id)).toThrow("goes into the path");
});

test("a query argument adds no other, and replaces no fixed one", () => {
  const parameters = [
    { name: "$q", in: "query" },
    { name: "tags", in: "query" },
    { name: "filter", in: "query", style: "deepObject" },
  ] as const;
  const { url } = request({ parameters: [...parameters] }, { q: "a&b=c", tags: [1, 2], filter: { x: "y" } });
  expect(url.search).toBe("?tenant=7&%24q=a%26b%3Dc&tags=1&tags=2&filter%5Bx%5D=y");
  expect(() => request({ parameters: [...parameters] }, { tags: { tenant: 8 } })).toThrow("fixes tenant");
});

test("a header argument is one line, and replaces neither the credential nor Host", () => {
  const send = (name: string, value: string) =>
    request({ parameters: [{ name, in: "header" }] }, { [name]: value });
  expect(send("x-key", "mine").headers?.get("x-key")).toBe("the-secret");
  for (const value of ["a\r\nb: c", "東京"]) expect(() => send("X-Note", value)).toThrow("one line of ASCII");
  expect(() => send("Host", "example.org")).toThrow("may not set the Host header");
});

test("a body argument stays one field", () => {
  const send = (contentType: string) =>
    request({ contentType, parameters: [{ name: "note", in: "body" }] }, { note: '"&x=1' }).body;
  expect(send("application/json")).toBe('{"note":"\\"&x=1"}');
  expect(send("application/x-www-form-urlencoded")).toBe("note=%22%26x%3D1");
});

const DOCUMENT = `openapi: 3.1.0
info: { title: Shop }
servers: [{ url: "/{version}", variables: { version: { default: v2 } } }]
components:
  securitySchemes: { key: { type: apiKey, in: header, name: X-Key } }
  schemas:
    Part:
      required: [name]
      properties:
        id: { type: string, readOnly: true }
        name: { type: [string, "null"] }
        parent: { $ref: "#/components/schemas/Part" }
paths:
  /parts/{id}:
    parameters: [{ name: id, in: path, schema: { type: integer } }, { name: X-Key, in: header }]
    put:
      <<: { operationId: putPart }
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/Part" } } } }
    get:
      parameters: [{ $ref: "other.yaml#/page" }]
`;

test("a document gives its server, its sign-in and its operations, and an unusable one says why", async () => {
  const reading = await readingOf(await parseDocument(DOCUMENT, signal), "https://example.com/docs/api.yaml");
  expect(reading.servers).toEqual(["https://example.com/v2"]);
  expect(reading.auth).toEqual({ type: "header", header: "X-Key", prefix: "" });
  const [get, put] = reading.operations;
  expect(get).toMatchObject({ action: null, problem: expect.stringContaining("outside the document") });
  expect(put?.action).toMatchObject({
    name: "putPart",
    parameters: [
      { name: "id", in: "path", type: "integer" },
      { name: "name", in: "body", type: "string", required: true },
      { name: "parent", in: "body", type: "object", required: false },
    ],
  });
});

test.each([
  ["inside a Markdown fence", `\`\`\`yaml\n${DOCUMENT}\`\`\`\n`],
  ["with no-break spaces", DOCUMENT.replace(/^ +|: /gm, (gap) => gap.replaceAll(" ", "\u00a0"))],
])("a document that was copied %s is read", async (_, text) => {
  const { servers, operations } = await readingOf(await parseDocument(text, signal), "https://example.com");
  expect([servers, operations[1]?.action?.name]).toEqual([["https://example.com/v2"], "putPart"]);
});

async function imported(path: string, post: JsonObject) {
  const { operations } = await readingOf({ openapi: "3.1.0", paths: { [path]: { post } } });
  return Action.parse(operations[0]?.action);
}

test("the fragment that tells two operations of one path apart is dropped", async () => {
  expect((await imported("/things#bulk", {})).path).toBe("/things");
});

test.each([
  { type: "string", nullable: true },
  { type: ["string", "null"], enum: ["a", null] },
  { anyOf: [{ type: "string" }, { type: "null" }] },
  { anyOf: [{ type: "string" }, { type: "integer" }, { type: "null" }] },
])("a required field of %j can be sent as null", async (owner) => {
  const schema = { required: ["owner"], properties: { owner, note: owner } };
  const action = await imported("/things", { requestBody: { content: { "application/json": { schema } } } });
  // Nulls are dropped from a model's arguments before they are checked.
  const args = argumentsOf(actionTool("shop", action).parameters).parse({});
  expect(request(action, { ...args, note: null }).body).toBe('{"owner":null}');
});

const ALIASES = Array.from({ length: 10 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);

test.each([
  ["Swagger 2", '// Saved by hand\n{"swagger": "2.0",}', "This is a Swagger 2 document"],
  ["broken YAML", "openapi: 3.0.0\npaths:\n\t/a: {}", "on line 3"],
  ["aliases that multiply", ["a0: &a0 x", ...ALIASES].join("\n"), "aliases repeat too much"],
  ["a web page", "<!doctype html>", "This is a web page"],
])("the refusal of %s names the cause", async (_, text, cause) => {
  await expect(parseDocument(text, signal).then(readingOf)).rejects.toThrow(cause);
});
