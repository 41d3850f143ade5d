const SYSTEM_CODES = ["ENOSPC", "EDQUOT"];
/** Postgres's `disk_full`. Prisma passes it on as `originalCode`, under `meta.driverAdapterError.cause`. */
const SQL_STATE = "53100";
/** How Postgres refuses a new connection on a full disk, with no code of its own. */
const REFUSED_CONNECTION = "could not write init file";
const WRAPPERS = ["cause", "meta", "driverAdapterError"];

/** Whether a write to a file or to Postgres failed for lack of room, however the error was wrapped since. */
export function isFullDisk(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  const codes = ["code", "originalCode"].map((name) => Reflect.get(error, name));
  return (
    [...SYSTEM_CODES, SQL_STATE].some((code) => codes.includes(code)) ||
    Reflect.get(error, "message") === REFUSED_CONNECTION ||
    WRAPPERS.some((name) => isFullDisk(Reflect.get(error, name)))
  );
}
