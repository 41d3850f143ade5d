export { findPgvector } from "@retinue/db/cluster";
export { startOwnPostgres } from "./own-postgres.ts";
export { startEmbeddingServer } from "./server.ts";
