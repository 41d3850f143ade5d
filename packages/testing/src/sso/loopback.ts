import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { z } from "zod";

/** To a browser, the two names are different sites. */
export async function serve(listener: RequestListener, host: "127.0.0.1" | "localhost" = "127.0.0.1") {
  const server = createServer(listener).listen(0, host);
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return {
    url: `http://${host}:${port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
