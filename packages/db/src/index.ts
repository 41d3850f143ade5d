export { type Database, openDatabase, type Transaction } from "./database.ts";
export type * from "./generated/client.ts";
export { Prisma } from "./generated/client.ts";
