import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "@retinue/db/cluster";

/** A real Redis on loopback that saves nothing. */
export async function startRedis(preferredPort?: number): Promise<{ url: string; stop(): Promise<void> }> {
  const port = await freePort(preferredPort);
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    server.stdout.on("data", (chunk) => {
      output += chunk;
      if (output.includes("Ready to accept connections")) resolve();
    });
    exited.then(() => reject(new Error(`Redis did not start:\n${output}`)), reject);
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    async stop() {
      server.kill("SIGKILL");
      await exited;
    },
  };
}
