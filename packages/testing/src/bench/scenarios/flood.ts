import { setTimeout as delay } from "node:timers/promises";
import { type Bench, inLanes, lasting, type Scenario, until } from "../bench.ts";
import { type Model, startModel } from "../model/model.ts";
import { atMostTimes, row } from "../report.ts";
import { startSite, warmUp } from "../site/site.ts";
import type { Chat, Team } from "../site/team.ts";
import { median, now } from "../statistics.ts";

/** An instant model shows Retinue's own share; the other is about as quick as real ones get. */
const LATENCIES_MS = [0, 300];
const PROBE_EVERY_MS = 150;
const PER_CHAT = 15;

type Flood = { name: string; lanes: number; slow: boolean; work(team: Team, chat: Chat): Promise<unknown> };
type Probe = { latency: number; ms: number };

function floods(bench: Bench): Flood[] {
  const [lanes, streams, rate] = [bench.size("lanes"), bench.size("flood-streams"), bench.size("token-rate")];
  const paced = { rate, words: rate * bench.size("stream-seconds") };
  const trees = Math.ceil(streams / PER_CHAT);
  return [
    {
      name: `${lanes} chats of ${PER_CHAT} instant subagents`,
      lanes,
      slow: false,
      work: (team, chat) => team.fanOut({ n: PER_CHAT }, { chat }),
    },
    {
      name: `${trees} chats of ${PER_CHAT} slowly streaming subagents`,
      lanes: trees,
      slow: true,
      work: (team, chat) => team.fanOut({ n: PER_CHAT, ...paced }, { chat }),
    },
    {
      name: `${streams} slowly streaming chats`,
      lanes: streams,
      slow: true,
      work: (team, chat) => team.ask(paced, { chat }),
    },
  ];
}

async function firstToken(team: Team, latency: number): Promise<Probe> {
  let firstAt = 0;
  const { sentAt } = await team.ask(
    { latency, rate: 20, words: 4 },
    {
      onEvent({ type }) {
        if (type === "text.delta" || type === "attempt.ended") firstAt ||= now();
      },
    },
  );
  return { latency, ms: firstAt - sentAt };
}

/** On a timetable, so that a long wait does not thin out the probes that would share it. */
function probe(bench: Bench, team: Team): Promise<Probe[]> {
  const length = Math.ceil((bench.size("flood-seconds") * 1000) / PROBE_EVERY_MS);
  return Promise.all(
    Array.from({ length }, async (_, index) => {
      await delay(index * PROBE_EVERY_MS);
      return firstToken(team, LATENCIES_MS[index % LATENCIES_MS.length] ?? 0);
    }),
  );
}

/** Slow streams have built up when a second brings no more of them. Instant calls need only the second. */
async function hasBuiltUp(model: Model, { slow }: Flood): Promise<void> {
  let settling = lasting(1000);
  let most = 0;
  await until("the flood has built up", async () => {
    const { open } = await model.streams();
    if (slow && (open > most || open === 0)) settling = lasting(1000);
    most = Math.max(most, open);
    return !settling();
  });
}

async function during<Result>(flood: Flood, team: Team, measure: () => Promise<Result>): Promise<Result> {
  const open = new Set<Chat>();
  let over = false;
  async function oneChat() {
    const chat = await team.newChat();
    open.add(chat);
    await flood.work(team, chat).catch((error: unknown) => {
      // A chat that is stopped below has no answer to check.
      if (!over) throw error;
    });
    open.delete(chat);
  }
  async function measureAndStop() {
    const result = await measure();
    over = true;
    await Promise.all([...open].map(({ id }) => team.client.call("POST", `/conversations/${id}/cancel`, {})));
    return result;
  }
  const [result] = await Promise.all([measureAndStop(), inLanes(flood.lanes, () => !over, oneChat)]);
  return result;
}

export const flood: Scenario = {
  async *onEachQueue(bench, queue) {
    const model = await startModel(bench);
    const site = await startSite(bench, queue, model);
    const [loud, quiet] = await Promise.all([site.addTeam(), site.addTeam()]);
    await warmUp(bench, loud);
    await firstToken(quiet, 0);

    const times = (probes: Probe[], latency: number) =>
      probes.flatMap((one) => (one.latency === latency ? one.ms : []));
    const title = (latency: number) => `First token, ${latency ? `${latency} ms` : "instant"} model`;
    const alone = await probe(bench, quiet);
    for (const latency of LATENCIES_MS)
      yield row(`${title(latency)}, alone`, site.name, times(alone, latency), "ms");

    for (const each of floods(bench)) {
      const beside = await during(each, loud, () => hasBuiltUp(model, each).then(() => probe(bench, quiet)));
      for (const latency of LATENCIES_MS) {
        const target = atMostTimes(2, median(times(beside, latency)), median(times(alone, latency)), "alone");
        yield row(`${title(latency)}, beside ${each.name}`, site.name, times(beside, latency), "ms", {
          target,
        });
      }
    }
  },
};
