// A process that takes one `{op, args}` message at a time, and answers `{value}` or `{error}`.
import { type ForkOptions, fork } from "node:child_process";
import { once } from "node:events";
import { messageOf } from "@retinue/contracts";
import { z } from "zod";
import type { Bench } from "./bench.ts";

const REPLY_TIMEOUT_MS = 120_000;
const Request = z.object({ op: z.string(), args: z.unknown().optional() });
const Reply = z.object({ value: z.unknown().optional(), error: z.string().optional() });

export type Helper = { pid: number; call(op: string, args?: unknown): Promise<unknown> };

export async function startHelper(
  bench: Bench,
  file: string,
  args: string[],
  options: ForkOptions = {},
): Promise<Helper> {
  // Its output goes to stderr, since stdout is the report's.
  const child = fork(file, args, { stdio: ["ignore", 2, 2, "ipc"], ...options });
  await once(child, "spawn");
  const exited = once(child, "exit");
  bench.defer(() => {
    child.kill("SIGKILL");
    return exited;
  });
  async function reply(): Promise<unknown> {
    const [message] = await Promise.race([
      once(child, "message", { signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) }),
      exited.then(() => [{ error: "The process ended." }]),
    ]);
    const { value, error } = Reply.parse(message);
    if (error) throw new Error(`${file}: ${error}`);
    return value;
  }
  await reply();
  return {
    pid: z.number().parse(child.pid),
    call(op, args) {
      child.send({ op, args });
      return reply();
    },
  };
}

/** The other end. */
export function serve(operations: Record<string, (args: unknown) => unknown>): void {
  process.on("disconnect", () => process.exit());
  process.on("message", async (message) => {
    try {
      const { op, args } = Request.parse(message);
      const operation = operations[op];
      if (!operation) throw new Error(`There is no operation "${op}".`);
      process.send?.({ value: await operation(args) });
    } catch (error) {
      process.send?.({ error: messageOf(error) });
    }
  });
  process.send?.({ value: "ready" });
}
