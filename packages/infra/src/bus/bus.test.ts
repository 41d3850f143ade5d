import { createTestEnvironment, QUEUE_BACKENDS, startOwnServers } from "@retinue/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { type Bus, type Config, openInfra } from "../index.ts";

async function connect(config: Config): Promise<Bus> {
  const infra = await openInfra(config, "test");
  onTestFinished(() => infra.close());
  return infra.bus;
}

async function record(bus: Bus, topic: string): Promise<string[]> {
  const heard: string[] = [];
  await bus.subscribe(topic, (message) => heard.push(message));
  return heard;
}

describe.each(QUEUE_BACKENDS)("the bus on %s", (backend) => {
  async function newInstance(): Promise<Config> {
    const { config, dispose } = await createTestEnvironment({ backend });
    onTestFinished(dispose);
    return config;
  }

  test("carries any text to another process unchanged and in order", async () => {
    const config = await newInstance();
    const topic = `chat:"; ${"é".repeat(100)}`;
    const heard = await record(await connect(config), topic);
    const sender = await connect(config);
    const messages = [
      "",
      "12+3.",
      "nul \u0000",
      "half \ud83d",
      "😀東".repeat(30_000),
      "x".repeat(100_000),
      "end",
    ];
    for (const message of messages) sender.publish(topic, message);
    await expect.poll(() => heard.at(-1)).toBe("end");
    expect(heard).toEqual(messages);
  });

  test("delivers identical messages as often as they were sent", async () => {
    const bus = await connect(await newInstance());
    const [left, right] = await Promise.all([record(bus, "left"), record(bus, "right")]);
    for (const topic of ["left", "right", "left", "right", "left"]) bus.publish(topic, "the");
    await expect.poll(() => [left.length, right.length]).toEqual([3, 2]);
  });

  test("keeps the pieces of large messages apart when two processes send at once", async () => {
    const config = await newInstance();
    const [first, second] = [await connect(config), await connect(config)];
    const heard = await record(first, "chat");
    first.publish("chat", "a".repeat(500_000));
    second.publish("chat", "b".repeat(500_000));
    await expect.poll(() => heard.length).toBe(2);
    expect(heard.toSorted()).toEqual(["a".repeat(500_000), "b".repeat(500_000)]);
  });

  test("returns to no listeners, and a topic that was left can be joined again", async () => {
    const bus = await connect(await newInstance());
    const stale: string[] = [];
    const listener = (message: string) => stale.push(message);
    const leaves = await Promise.all(
      Array.from({ length: 200 }, (_, n) => bus.subscribe(`chat${n % 50}`, listener)),
    );
    expect(bus.listenerCount()).toBe(200);
    for (const leave of leaves) leave();
    expect(bus.listenerCount()).toBe(0);

    const heard = await record(bus, "chat0");
    for (const leave of leaves) leave();
    bus.publish("chat0", "again");
    await expect.poll(() => heard).toEqual(["again"]);
    expect(stale).toEqual([]);
  });

  test("serves the other listeners when one throws", async () => {
    const bus = await connect({ ...(await newInstance()), logLevel: "silent" });
    await bus.subscribe("chat", () => {
      throw new Error("broken listener");
    });
    const heard = await record(bus, "chat");
    bus.publish("chat", "hello");
    await expect.poll(() => heard).toEqual(["hello"]);
  });

  test("sends what is pending as it closes, and only within its own instance", async () => {
    const [ours, theirs] = [await newInstance(), await newInstance()];
    const neighbour = await connect(theirs);
    const [heard, overheard] = [await record(await connect(ours), "chat"), await record(neighbour, "chat")];
    const leaving = await openInfra(ours, "test");
    leaving.bus.publish("chat", "ours");
    await leaving.close();
    neighbour.publish("chat", "theirs");
    await expect.poll(() => [heard, overheard]).toEqual([["ours"], ["theirs"]]);
  });

  test("listens again after a restart, also to topics joined during the outage", async () => {
    const servers = await startOwnServers(backend);
    onTestFinished(servers.dispose);
    const bus = await connect(servers.config);
    const before = await record(bus, "before");
    await servers.stop();
    bus.publish("before", "into the void");
    const during = await record(bus, "during");
    await servers.start();
    await expect
      .poll(() => {
        bus.publish("before", "back");
        bus.publish("during", "back");
        return [before.at(-1), during.at(-1)];
      })
      .toEqual(["back", "back"]);
  });
});
