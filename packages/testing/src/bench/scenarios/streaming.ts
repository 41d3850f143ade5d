import { type Scenario, until } from "../bench.ts";
import { startModel } from "../model/model.ts";
import { row } from "../report.ts";
import { rssMb, watchPeakRss } from "../site/processes.ts";
import { startSite, warmUp } from "../site/site.ts";

const PER_CHAT = 10;
const LIMIT_MB = 1e9 / 2 ** 20;

export const streaming: Scenario = {
  async *onEachQueue(bench, queue) {
    const chats = Math.ceil(bench.size("streaming") / PER_CHAT);
    const subagents = chats * PER_CHAT;
    const rate = bench.size("token-rate");
    const model = await startModel(bench);
    const site = await startSite(bench, queue, model, { RETINUE_WORKER_CONCURRENCY: String(subagents) });
    // A workspace's tier allows 1,000 at once.
    const teams = await Promise.all(Array.from({ length: Math.ceil(subagents / 1000) }, site.addTeam));
    for (const team of teams) await warmUp(bench, team);

    const atRest = rssMb(site.pids.worker);
    const [workerPeak, webPeak] = [watchPeakRss(site.pids.worker), watchPeakRss(site.pids.web)];
    const fields = { n: PER_CHAT, gated: 1, rate, words: rate * bench.size("stream-seconds") + 2 };
    const answers = Array.from({ length: chats }, (_, chat) => teams[chat % teams.length]?.fanOut(fields));
    async function releaseTogether() {
      await until("every subagent streams", async () => (await model.streams()).atGate === subagents);
      await model.openGate();
    }
    await Promise.all([...answers, releaseTogether()]);

    const peak = workerPeak();
    const doing = `${subagents.toLocaleString("en")} subagents at ${rate} tokens a second`;
    yield row("Worker's resident memory, before", site.name, atRest, "MB");
    yield row(`Worker's peak, ${doing}`, site.name, peak, "MB", {
      target: { text: "under 1 GB", met: peak < LIMIT_MB },
    });
    yield row("Web's peak", site.name, webPeak(), "MB");
  },
};
