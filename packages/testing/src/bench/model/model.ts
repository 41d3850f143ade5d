import { join } from "node:path";
import { z } from "zod";
import { type Bench, expectEqual } from "../bench.ts";
import { startHelper } from "../helper-process.ts";

const Streams = z.object({ open: z.number(), atGate: z.number() });

export type Model = Awaited<ReturnType<typeof startModel>>;

export async function startModel(bench: Bench, wantedPort = 0) {
  const helper = await startHelper(bench, join(import.meta.dirname, "server.ts"), [String(wantedPort)]);
  const { port } = z.object({ port: z.number() }).parse(await helper.call("address"));
  return {
    pid: helper.pid,
    baseUrl: `http://127.0.0.1:${port}/v1`,
    streams: async () => Streams.parse(await helper.call("streams")),
    openGate: () => helper.call("openGate"),
    async expectCalls(orderIds: string[], expected: number): Promise<void> {
      for (const calls of z.array(z.number()).parse(await helper.call("calls", orderIds)))
        expectEqual("Model calls for one message", calls, expected);
    },
  };
}
