import { request } from "node:http";
import { serve } from "./loopback.ts";

/** Like nginx with no settings, it tells the server behind it nothing of the address that the browser used. */
export function startReverseProxy(port: number) {
  return serve((incoming, outgoing) => {
    const headers = { ...incoming.headers, host: `127.0.0.1:${port}`, connection: "close" };
    const upstream = request({
      host: "127.0.0.1",
      port,
      method: incoming.method,
      path: incoming.url,
      headers,
    });
    upstream.on("response", (response) => {
      outgoing.writeHead(response.statusCode ?? 502, response.headers).flushHeaders();
      response.pipe(outgoing);
    });
    upstream.on("error", () => outgoing.destroy());
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream);
  });
}
