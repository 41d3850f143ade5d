import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { z } from "zod";

/** The command that starts one of the MCP project's reference servers on stdio. */
export function referenceCommand(name: "everything" | "memory") {
  const script = createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`);
  return { address: process.execPath, arguments: [script] };
}

/** The server would listen on every interface, and has a tool that shows its environment. */
const ON_LOOPBACK = `
  import { Server } from "node:net";
  const { listen } = Server.prototype;
  Server.prototype.listen = function (port) {
    return listen.call(this, Number(port), "127.0.0.1", () => process.send(this.address().port));
  };
  process.on("disconnect", () => process.exit());`;

/** The MCP project's "everything" server. Give the `port` of one that was closed to restart it. */
export async function startReferenceServer(transport: "streamableHttp" | "sse", port = 0) {
  const preload = `data:text/javascript,${encodeURIComponent(ON_LOOPBACK)}`;
  const child = spawn(
    process.execPath,
    ["--import", preload, ...referenceCommand("everything").arguments, transport],
    {
      env: { PORT: String(port) },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    },
  );
  const exited = once(child, "exit");
  const [message] = await Promise.race([once(child, "message"), exited.then(() => [])]);
  const bound = z.number("The reference server ended as it started.").parse(message);
  return {
    url: `http://127.0.0.1:${bound}/${transport === "sse" ? "sse" : "mcp"}`,
    port: bound,
    async close() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
