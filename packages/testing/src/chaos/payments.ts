import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Trap } from "./trap.ts";

const ANSWER_AFTER_MS = 50;

/** The outside world of the approved action: `POST /pay/{chat}` takes effect as it arrives, and is counted. */
export async function startPayments(trap: Trap) {
  const paid: number[] = [];
  let open = 0;
  const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
    const chat = Number(request.url?.split("/").at(-1));
    paid.push(chat);
    open += 1;
    await trap.holdPayment();
    await sleep(ANSWER_AFTER_MS);
    open -= 1;
    response.writeHead(200, { "content-type": "text/plain" }).end(`Receipt ${chat}.`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.int() }).parse(server.address());

  return {
    url: `http://127.0.0.1:${port}`,
    paid,
    open: () => open,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
