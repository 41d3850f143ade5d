import { setImmediate as nextTurn } from "node:timers/promises";
import type { Logger } from "pino";
import { z } from "zod";
import { outageReporter } from "../log.ts";
import type { Frame, Transport, TransportEvents } from "./transport.ts";

export type Bus = {
  /** Best effort and in order, at any size. Never throws: what is sent while the server is down is lost. */
  publish(topic: string, message: string): void;
  /** Resolves once listening; if the server is down it resolves anyway, and listens when it is back. */
  subscribe(topic: string, listener: (message: string) => void): Promise<() => void>;
  listenerCount(): number;
};

type Subscription = { listener(message: string): void };
type Topic = { subscriptions: Set<Subscription>; listening: Promise<void> };

const Messages = z.array(z.string());

export async function openBus(
  openTransport: (events: TransportEvents) => Transport | Promise<Transport>,
  log: Logger,
): Promise<Bus & { close(): Promise<void> }> {
  const topics = new Map<string, Topic>();
  const onError = outageReporter(log, "Live updates are interrupted.");
  let outbox: { topic: string; messages: string[] }[] = [];
  let sending: Promise<void> | null = null;
  let closed = false;

  function onFrame({ topic, payload }: Frame): void {
    for (const message of Messages.parse(JSON.parse(payload))) {
      for (const { listener } of topics.get(topic)?.subscriptions ?? []) {
        try {
          listener(message);
        } catch (error) {
          log.error({ err: error, topic }, "A listener failed.");
        }
      }
    }
  }

  const transport = await openTransport({
    onError,
    onFrame(frame) {
      try {
        onFrame(frame);
      } catch (error) {
        onError(error);
      }
    },
  });

  /** One send at a time keeps the order, and whatever piles up behind it shares the next round trip. */
  async function drain(): Promise<void> {
    await nextTurn();
    while (outbox.length > 0) {
      // JSON also escapes U+0000 and half surrogate pairs, which neither server would carry.
      const frames = outbox.map(({ topic, messages }) => ({ topic, payload: JSON.stringify(messages) }));
      outbox = [];
      await transport.send(frames).catch(onError);
    }
    sending = null;
  }

  return {
    publish(topic, message) {
      if (closed) return;
      const last = outbox.at(-1);
      if (last?.topic === topic) last.messages.push(message);
      else outbox.push({ topic, messages: [message] });
      sending ??= drain();
    },
    async subscribe(name, listener) {
      const topic = topics.get(name) ?? {
        subscriptions: new Set(),
        listening: transport.listen(name).catch(onError),
      };
      const subscription = { listener };
      topics.set(name, topic);
      topic.subscriptions.add(subscription);
      await topic.listening;
      return () => {
        if (!topic.subscriptions.delete(subscription) || topic.subscriptions.size > 0) return;
        topics.delete(name);
        if (!closed) transport.unlisten(name).catch(onError);
      };
    },
    listenerCount: () => [...topics.values()].reduce((sum, topic) => sum + topic.subscriptions.size, 0),
    async close() {
      closed = true;
      await sending;
      await transport.close();
    },
  };
}
