import { createHash } from "node:crypto";
import type { CallToolResult } from "@modelcontextprotocol/client";
import { type JsonObject, RetinueError } from "@retinue/contracts";
import { unlessAborted } from "./deadline.ts";
import { MCP_LIMITS } from "./limits.ts";
import type { Server } from "./server.ts";
import type { Session } from "./session.ts";

type Entry = { opening: Promise<Session>; users: number; idle?: NodeJS.Timeout };

/** The sessions that one worker keeps between calls. */
export class SessionPool {
  readonly #current = new Map<string, Entry>();
  /** Also those that were replaced while calls still ran on them, and those that are closing. */
  readonly #open = new Set<Entry>();
  readonly #closing = new AbortController();

  /** A session can hold state, so it serves one `owner` with one set of credentials. */
  async use<Result>(
    owner: string,
    server: Server,
    signal: AbortSignal,
    work: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const key = createHash("sha256")
      .update(JSON.stringify([owner, server]))
      .digest("hex");
    const kept = this.#current.get(key);
    const entry = kept ?? this.#start(key, server);
    entry.users++;
    clearTimeout(entry.idle);
    let session: Session | undefined;
    try {
      session = await unlessAborted(entry.opening, signal);
      if (session.alive || !kept) return await work(session);
    } finally {
      if (session?.alive === false) this.#forget(key, entry);
      if (--entry.users === 0) {
        const end = () => {
          this.#forget(key, entry);
          void this.#end(entry);
        };
        if (this.#current.get(key) === entry) entry.idle = setTimeout(end, MCP_LIMITS.idleMs).unref();
        else end();
      }
    }
    return this.use(owner, server, signal, work);
  }

  /** A call is sent again only if the server turned it away unread. */
  async call(
    owner: string,
    server: Server,
    { name, args }: { name: string; args: JsonObject },
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    const send = () => this.use(owner, server, signal, (session) => session.callTool(name, args, signal));
    const first = await send();
    const result = first === "forgotten" ? await send() : first;
    if (result !== "forgotten") return result;
    throw new RetinueError("unavailable", "It turned the call away, in a new session too.");
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#current.clear();
    await Promise.all([...this.#open].map((entry) => this.#end(entry)));
  }

  #start(key: string, server: Server): Entry {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    const opening = import("./session.ts").then(({ Session }) => Session.open(server, signal));
    const entry = { opening, users: 0 };
    opening.catch(() => this.#forget(key, entry));
    this.#current.set(key, entry);
    this.#open.add(entry);
    return entry;
  }

  #forget(key: string, entry: Entry): void {
    if (this.#current.get(key) === entry) this.#current.delete(key);
  }

  async #end(entry: Entry): Promise<void> {
    clearTimeout(entry.idle);
    const session = await entry.opening.catch(() => null);
    await session?.close();
    this.#open.delete(entry);
  }
}
