import { setImmediate } from "node:timers/promises";
import {
  ACTION_LIMITS,
  type JsonObject,
  type OpenApiOperation,
  type OpenApiReading,
  RetinueError,
} from "@retinue/contracts";
import { authOf, serversOf, writtenServers } from "./access.ts";
import { actionOf, type Operation } from "./operation.ts";
import { isObject, listOf, objectOf, resolved, unusable, wordsOf } from "./references.ts";

const METHODS = ["get", "post", "put", "patch", "delete", "head", "options", "trace"];

function checkVersion(document: JsonObject): void {
  if (document.swagger !== undefined) {
    throw unusable(
      "This is a Swagger 2 document, and Retinue reads OpenAPI 3. Convert it first, for example with swagger2openapi.",
    );
  }
  if (wordsOf(objectOf(document.info).schema, 200).includes("postman")) {
    throw unusable("This is a Postman collection, and Retinue reads OpenAPI 3. Convert it first.");
  }
  const version = wordsOf(document.openapi, 20);
  if (!version) throw unusable('This is not an OpenAPI document: it has no "openapi" field with a version.');
  if (!/^3(\.|$)/.test(version)) throw unusable(`This is OpenAPI ${version}, and Retinue reads OpenAPI 3.`);
}

function reasonOf(error: unknown): string {
  if (error instanceof RetinueError) return error.message;
  throw error;
}

function offered(operation: Operation): OpenApiOperation {
  const { document, name, method, path, item, fields } = operation;
  const shown = {
    name,
    title: wordsOf(fields.summary, 200) || name,
    method,
    path,
    tags: listOf(fields.tags)
      .slice(0, 20)
      .map((tag) => wordsOf(tag, 100)),
    deprecated: fields.deprecated === true,
  };
  try {
    const own = writtenServers(fields.servers ?? item.servers);
    const common = own.length > 0 ? writtenServers(document.servers) : [];
    if (common.length > 0 && !own.some((server) => common.includes(server))) {
      throw unusable(
        `It is served from another address, ${own[0]}. Add it by hand to an integration for that one.`,
      );
    }
    return { ...shown, action: actionOf(operation), problem: null };
  } catch (error) {
    return { ...shown, action: null, problem: reasonOf(error) };
  }
}

/** `origin` is the address that the document was fetched from, if it was. */
export async function readingOf(parsed: unknown, origin?: string): Promise<OpenApiReading> {
  const document = objectOf(parsed);
  checkVersion(document);
  const where = serversOf(document, origin);
  const { auth, notes } = authOf(document, where.servers[0]);
  const credentialHeader = auth.type === "header" ? auth.header.toLowerCase() : null;
  const operations = new Map<string, OpenApiOperation>();
  let replyChars = 0;

  const paths = Object.entries(objectOf(document.paths)).filter(([path]) => !path.startsWith("x-"));
  const tooMany = new RetinueError(
    "too_large",
    `A document can describe at most ${ACTION_LIMITS.operations.toLocaleString("en")} operations, in ${ACTION_LIMITS.documentMegabytes} MB with references written out. Import a part of it.`,
  );
  if (paths.length > ACTION_LIMITS.operations) throw tooMany;
  for (const [written, value] of paths) {
    // A fragment is how a document describes one path twice. It is never sent.
    const path = wordsOf(written, 2001).replace(/#.*/s, "");
    let item: JsonObject = {};
    try {
      item = resolved(document, value);
    } catch (error) {
      notes.push(`${path} was left out. ${reasonOf(error)}`);
    }
    for (const method of METHODS) {
      const fields = item[method];
      if (!isObject(fields)) continue;
      const wanted = wordsOf(fields.operationId, 180) || wordsOf(`${method} ${path}`, 180);
      const name = operations.has(wanted) ? `${wanted} (${operations.size + 1})` : wanted;
      const operation = offered({
        document,
        name,
        method: method.toUpperCase(),
        path,
        item,
        fields,
        credentialHeader,
      });
      operations.set(name, operation);
      replyChars += JSON.stringify(operation).length;
      if (
        operations.size > ACTION_LIMITS.operations ||
        replyChars > ACTION_LIMITS.documentMegabytes * 2 ** 20
      )
        throw tooMany;
      // Other people's requests are served in between.
      await setImmediate();
    }
  }
  if (operations.size === 0) {
    throw unusable(`This document has no operations under "paths". ${notes.at(-1) ?? ""}`.trim());
  }
  const info = objectOf(document.info);
  return {
    title: wordsOf(info.title, 80),
    description: wordsOf(info.summary ?? info.description, 500),
    servers: where.servers,
    auth,
    notes: [...where.notes, ...notes].slice(0, 20),
    operations: [...operations.values()],
  };
}
