import { hash } from "node:crypto";
import pg from "pg";
import { connectionOptions, openSignalPool } from "../servers/postgres.ts";
import type { Frame, Transport, TransportEvents } from "./transport.ts";

/** NOTIFY takes under 8,000 bytes; the rest is room for the header. */
const PIECE_BYTES = 7900;
const RECONNECT_DELAY_MS = 250;

const encoder = new TextEncoder();
const scratch = new Uint8Array(PIECE_BYTES);

/** A channel's name is an identifier of at most 63 bytes, and a topic is any text. */
function channelOf(topic: string): string {
  return `retinue_${hash("sha256", topic).slice(0, 40)}`;
}

/**
 * Each piece starts with its number, because Postgres drops identical notifications of one transaction,
 * and then with "+" if its frame goes on or "." if it ends.
 */
function toPieces(frames: Frame[]): { channels: string[]; pieces: string[] } {
  const channels: string[] = [];
  const pieces: string[] = [];
  for (const { topic, payload } of frames) {
    const channel = channelOf(topic);
    for (let rest = payload; rest !== ""; ) {
      const { read } = encoder.encodeInto(rest, scratch);
      channels.push(channel);
      pieces.push(`${pieces.length}${read < rest.length ? "+" : "."}${rest.slice(0, read)}`);
      rest = rest.slice(read);
    }
  }
  return { channels, pieces };
}

export function openPostgresTransport(url: string, { onFrame, onError }: TransportEvents): Transport {
  const sender = openSignalPool(url, { size: 1, onError });
  const topicsByChannel = new Map<string, string>();
  let receiver: { client: pg.Client; channels: Set<string> } | null = null;
  let lastSync: Promise<void> = Promise.resolve();
  let nextSync: Promise<void> | null = null;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  function drop(client: pg.Client, error: unknown): void {
    if (receiver?.client !== client) return;
    receiver = null;
    void client.end();
    if (closed) return;
    onError(error);
    clearTimeout(retry);
    retry = setTimeout(sync, RECONNECT_DELAY_MS);
  }

  function newReceiver(): pg.Client {
    const client = new pg.Client(connectionOptions(url));
    // A transaction's notifications arrive together and in order, so one frame is open at a time.
    let partial = "";
    client.on("error", (error) => drop(client, error));
    client.on("notification", ({ channel, payload = "" }) => {
      const mark = payload.search(/\D/);
      partial += payload.slice(mark + 1);
      if (payload[mark] === "+") return;
      const topic = topicsByChannel.get(channel);
      if (topic !== undefined) onFrame({ topic, payload: partial });
      partial = "";
    });
    return client;
  }

  /** Makes the connection listen to exactly the topics that are wanted now. */
  async function reconcile(): Promise<void> {
    nextSync = null;
    if (closed) return;
    const isNew = receiver === null;
    receiver ??= { client: newReceiver(), channels: new Set() };
    const current = receiver;
    try {
      if (isNew) await current.client.connect();
      const wanted = new Set(topicsByChannel.keys());
      const statements = [
        ...[...wanted].filter((name) => !current.channels.has(name)).map((name) => `LISTEN ${name}`),
        ...[...current.channels].filter((name) => !wanted.has(name)).map((name) => `UNLISTEN ${name}`),
      ];
      if (statements.length > 0) await current.client.query(statements.join(";"));
      current.channels = wanted;
    } catch (error) {
      drop(current.client, error);
    }
  }

  /** Changes that are asked for while one round trip is under way share the next. */
  function sync(): Promise<void> {
    nextSync ??= lastSync.then(reconcile);
    lastSync = nextSync;
    return nextSync;
  }

  return {
    async send(frames) {
      const { channels, pieces } = toPieces(frames);
      await sender.query({
        name: "notify",
        text: "SELECT count(pg_notify(channel, piece)) FROM unnest($1::text[], $2::text[]) AS sent (channel, piece)",
        values: [channels, pieces],
      });
    },
    listen(topic) {
      topicsByChannel.set(channelOf(topic), topic);
      return sync();
    },
    unlisten(topic) {
      topicsByChannel.delete(channelOf(topic));
      return sync();
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await lastSync;
      await Promise.all([sender.end(), receiver?.client.end()]);
    },
  };
}
