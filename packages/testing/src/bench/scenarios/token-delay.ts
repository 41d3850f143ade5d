import { expectEqual, type Scenario, until } from "../bench.ts";
import { startModel } from "../model/model.ts";
import { row } from "../report.ts";
import type { Event } from "../site/client.ts";
import { watchCpu } from "../site/processes.ts";
import { startSite, warmUp } from "../site/site.ts";
import { now, percentile } from "../statistics.ts";

const LIMIT_MS = 100;
/** A model that falls further behind its pace has not applied the load that was asked for. */
const LEAST_SHARE_OF_RATE = 0.95;

/** What one client has read. An attempt's end brings the words that no delta did. */
function reader(delays: number[]) {
  const stream = { length: 0, firstSentAt: 0, lastSentAt: 0 };
  function onEvent({ type, text = "", offset }: Event): void {
    if (type !== "text.delta" && type !== "attempt.ended") return;
    if (type === "text.delta") expectEqual("A delta's offset", offset, stream.length);
    const fresh = type === "text.delta" ? text : text.slice(stream.length);
    const readAt = now();
    stream.length += fresh.length;
    for (const [, stamp] of fresh.matchAll(/@(\d+)/g)) {
      stream.lastSentAt = Number(stamp);
      stream.firstSentAt ||= stream.lastSentAt;
      delays.push(readAt - stream.lastSentAt);
    }
  }
  return { stream, onEvent };
}

export const tokenDelay: Scenario = {
  async *onEachQueue(bench, queue) {
    const [streams, rate] = [bench.size("streams"), bench.size("token-rate")];
    const tokens = rate * bench.size("stream-seconds");
    const model = await startModel(bench);
    const site = await startSite(bench, queue, model, { RETINUE_WORKER_CONCURRENCY: String(streams) });
    const team = await site.addTeam();
    await warmUp(bench, team);

    const delays: number[] = [];
    const readers = Array.from({ length: streams }, () => reader(delays));
    const answers = Promise.all(
      readers.map(({ onEvent }) => team.ask({ gated: 1, rate, words: tokens + 2 }, { onEvent })),
    );
    const haveFirstWords = async () => readers.every(({ stream }) => stream.length > 0);
    await Promise.race([answers, until("every client has its first word", haveFirstWords)]);
    const cpuUsed = watchCpu({ ...site.pids, model: model.pid });
    await Promise.all([model.openGate(), answers]);
    const cpuMs = cpuUsed();
    expectEqual("Tokens that arrived", delays.length, streams * tokens);

    const rates = readers.map(
      ({ stream }) => ((tokens - 1) * 1000) / (stream.lastSentAt - stream.firstSentAt),
    );
    const paced = row("Tokens a second that the model sent, per stream", site.name, rates, "");
    const p95 = percentile(delays, 0.95);
    const met = p95 < LIMIT_MS && paced.median >= rate * LEAST_SHARE_OF_RATE;
    yield row(`Token to client, ${streams} streams`, site.name, delays, "ms");
    yield row("Its 95th percentile", site.name, p95, "ms", {
      target: { text: `under ${LIMIT_MS} ms, at ${rate} tokens a second`, met },
    });
    yield paced;
    for (const [name, ms] of cpuMs)
      yield row(`CPU time per token, ${name}`, site.name, (ms * 1000) / delays.length, "µs");
  },
};
