import { randomInt } from "node:crypto";
import { createServer } from "node:net";

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const server = createServer();
    server.once("error", (error: NodeJS.ErrnoException) =>
      error.code === "EADDRINUSE" ? resolve(false) : reject(error),
    );
    server.listen(port, "127.0.0.1", () => server.close(() => resolve(true)));
  });
}

/** A free loopback port, below those that the system lends to outgoing connections, so that it stays free. */
export async function freePort(preferred?: number): Promise<number> {
  const port = preferred ?? randomInt(15_000, 32_000);
  return (await isFree(port)) ? port : freePort();
}
