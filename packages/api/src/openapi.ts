import { type OpenAPI, OpenAPIGenerator } from "@orpc/openapi";
import { ZodToJsonSchemaConverter } from "@orpc/zod/zod4";
import { Agent, Conversation, contract, ERROR_STATUS, FileRef, Run, Usage } from "@retinue/contracts";
import { z } from "zod";
import { API_PREFIX } from "./http/json-handler.ts";
import { IDEMPOTENCY_KEY_CHARS } from "./routes/conversations.ts";

const ApiError = z.object({ code: z.enum(Object.keys(ERROR_STATUS)), message: z.string() });

const json = (name: string) => ({ "application/json": { schema: { $ref: `#/components/schemas/${name}` } } });
const pathId = { name: "id", in: "path", required: true, schema: { type: "string" } } as const;
const bytes = { type: "string", format: "binary" } as const;
const eventId = { type: "integer", minimum: 0 } as const;

/** These are streamed, so the contract does not hold them. */
const streamedPaths: OpenAPI.PathsObject = {
  "/files": {
    post: {
      operationId: "files.upload",
      summary: "Upload a file of any type, up to 100 MB",
      requestBody: {
        required: true,
        content: {
          "multipart/form-data": {
            schema: { type: "object", properties: { file: bytes }, required: ["file"] },
          },
        },
      },
      responses: { 200: { description: "OK", content: json("FileRef") } },
    },
  },
  "/files/{id}/content": {
    get: {
      operationId: "files.content",
      summary: "Download a file",
      parameters: [
        pathId,
        {
          name: "inline",
          in: "query",
          description: "Show a raster image in place.",
          schema: { type: "string", enum: ["1"] },
        },
      ],
      responses: {
        200: { description: "The bytes", content: { "application/octet-stream": { schema: bytes } } },
      },
    },
  },
  "/conversations/{id}/events": {
    get: {
      operationId: "conversations.events",
      summary: "Follow the events of all a chat's runs",
      parameters: [
        pathId,
        { name: "after", in: "query", description: "Start after this event.", schema: eventId },
        {
          name: "Last-Event-ID",
          in: "header",
          description: "The same; it wins over `after`.",
          schema: eventId,
        },
      ],
      responses: {
        200: {
          description:
            "Server-sent events. Each `data` is JSON with `type` and `runId`; stored events have an `id`.",
          content: { "text/event-stream": { schema: { type: "string" } } },
        },
      },
    },
  },
};

export async function openApiDocument(): Promise<OpenAPI.Document> {
  const generator = new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] });
  const named = Object.entries({ Agent, Conversation, Run, Usage, FileRef, Error: ApiError });
  const document = await generator.generate(contract, {
    info: { title: "Retinue", version: "1" },
    servers: [{ url: API_PREFIX }],
    security: [{ apiKey: [] }],
    components: { securitySchemes: { apiKey: { type: "http", scheme: "bearer" } } },
    commonSchemas: Object.fromEntries(named.map(([name, schema]) => [name, { schema, strategy: "output" }])),
    paths: streamedPaths,
  });

  const operations = Object.values(document.paths ?? {})
    .flatMap((path) => [path?.get, path?.post, path?.put, path?.patch, path?.delete])
    .filter((operation) => operation !== undefined);
  for (const operation of operations) {
    const [group = ""] = operation.operationId?.split(".") ?? [];
    operation.tags = [group];
    if (group === "account") operation.security = [];
    if (operation.responses)
      operation.responses.default = { description: "An error", content: json("Error") };
    if (operation.operationId === "conversations.send") {
      const schema = { type: "string", maxLength: IDEMPOTENCY_KEY_CHARS } as const;
      operation.parameters?.push({ name: "Idempotency-Key", in: "header", schema });
    }
  }
  return document;
}
