import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { Services } from "@retinue/workspace";

/** As long as a lease: a worker that is silent for longer has lost its runs. */
const SILENT_AFTER_MS = 10_000;

/** Answers 200 while the worker's heartbeat reaches the database. */
export async function serveHealth(services: Services, workerId: string, port: number): Promise<Server> {
  const server = createServer(async (_request, response) => {
    const seenAt = { gt: new Date(Date.now() - SILENT_AFTER_MS) };
    const beats = await services.db.prisma.worker.count({ where: { id: workerId, seenAt } }).catch(() => 0);
    const message = "The worker's heartbeat does not reach the database. Check that Postgres is running.";
    response
      .writeHead(beats > 0 ? 200 : 503, { "content-type": "application/json" })
      .end(JSON.stringify(beats > 0 ? { status: "ok" } : { code: "unavailable", message }));
  });
  await once(server.listen(port, services.config.host), "listening");
  return server;
}
