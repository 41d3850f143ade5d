import { createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { RetinueError } from "@retinue/contracts";

const RETRIES = 4;
const RETRY_DELAY_MS = 250;

function listenError(host: string, port: number): Promise<NodeJS.ErrnoException | null> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once("error", resolve).listen(port, host, () => server.close(() => resolve(null)));
  });
}

export async function checkPort(
  host: string,
  port: number,
  setting = "PORT",
  retriesLeft = RETRIES,
): Promise<void> {
  const error = await listenError(host, port);
  if (!error) return;
  if (error.code === "EACCES") {
    throw new RetinueError(
      "forbidden",
      `This user may not listen on port ${port}: set ${setting} to 1024 or above.`,
    );
  }
  if (error.code !== "EADDRINUSE") {
    throw new RetinueError(
      "invalid_input",
      `HOST is ${host}, which is not an address of this machine: set it to 127.0.0.1, or to 0.0.0.0 for all.`,
    );
  }
  if (retriesLeft === 0) {
    throw new RetinueError(
      "conflict",
      `Port ${port} is in use: stop the program that has it, or set ${setting} to another number.`,
    );
  }
  // The web server of a start that was killed a moment ago may still be closing.
  await delay(RETRY_DELAY_MS);
  return checkPort(host, port, setting, retriesLeft - 1);
}
