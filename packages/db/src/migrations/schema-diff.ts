import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bindMigrationAwareSqlAdapterFactory, type SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

// Node has WebAssembly, but its types come only with the browser's library.
declare const WebAssembly: {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

/** The engine greets a database as it starts, though comparing two schemas needs none. */
const NO_DATABASE: SqlDriverAdapter = {
  provider: "postgres",
  adapterName: "none",
  queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
  executeRaw: async () => 0,
  executeScript: async () => {},
  startTransaction: () => Promise.reject(new Error("Comparing schemas needs no transaction.")),
  dispose: async () => {},
};

// Prisma's native schema engine is a download that closed networks refuse; this build comes from npm.
const entry = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm");
const bytes = await readFile(join(entry, "../schema_engine_bg.wasm"));
const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": bindings });
Reflect.get(bindings, "__wbg_set_wasm")(instance.exports);
instance.exports.__wbindgen_start();

function newEngine(schema: string): Promise<bindings.SchemaEngine> {
  const connect = async () => NO_DATABASE;
  const adapter = bindMigrationAwareSqlAdapterFactory({
    ...NO_DATABASE,
    connect,
    connectToShadowDb: connect,
  });
  return bindings.SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, adapter);
}

function target(schema: string | null): bindings.DiffTarget {
  if (schema === null) return { tag: "empty" };
  return { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content: schema }] };
}

/** The SQL that leads from one Prisma schema (null: an empty database) to another; null if they agree. */
export async function diffSchemas(from: string | null, to: string): Promise<string | null> {
  const engine = await newEngine(to);
  const { exitCode, stdout } = await engine.diff({
    from: target(from),
    to: target(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
