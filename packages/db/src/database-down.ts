/** The system's, Postgres's for a lost connection or a server that stops or starts, and Prisma's for the same. */
const CODE =
  /^(ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|08\w{3}|25P03|53300|57P0[1-3]|P100[12]|P1017)$/;
/** The `pg` driver gives these no code. */
const MESSAGE =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;
const WRAPPERS = ["cause", "meta", "driverAdapterError"];
/** How Prisma's driver adapter names them. */
const KIND = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/;

const MARKS = Object.entries({ code: CODE, originalCode: CODE, message: MESSAGE, kind: KIND });

/** For errors that nothing has explained yet. Calls to any other server explain their own. */
export function isDatabaseDown(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  // How `fetch` fails, with the same causes.
  if (error instanceof TypeError) return false;
  return (
    MARKS.some(([name, mark]) => mark.test(String(Reflect.get(error, name)))) ||
    WRAPPERS.some((name) => isDatabaseDown(Reflect.get(error, name)))
  );
}
