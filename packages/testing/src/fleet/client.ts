import { FileRef } from "@retinue/contracts";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { z } from "zod";

const WithId = z.object({ id: z.string() });

const Event = z.object({
  type: z.string(),
  id: z.int().optional(),
  attemptId: z.string().default(""),
  offset: z.int().optional(),
  text: z.string().optional(),
  status: z.string().optional(),
  ok: z.boolean().optional(),
  files: z.array(FileRef).default([]),
});
type Event = z.infer<typeof Event>;

/** It repeats no request: any that fails, and any stream that breaks rather than ends, rejects. */
export function strictClient(url: string, apiKey: string) {
  async function request(path: string, init: RequestInit & { headers?: Record<string, string> } = {}) {
    const headers = { authorization: `Bearer ${apiKey}`, ...init.headers };
    const response = await fetch(`${url}/api${path}`, { ...init, headers });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }

  async function post(path: string, body: object): Promise<unknown> {
    const headers = { "content-type": "application/json" };
    return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  }

  /** Reads a chat's stored events until it is idle, and comes back with its cursor when a stream ends. */
  async function follow(chatId: string): Promise<{ events: Event[]; streams: number }> {
    const events: Event[] = [];
    for (let streams = 1; ; streams++) {
      const { body } = await request(`/v1/conversations/${chatId}/events?after=${events.length}`);
      const frames = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      const written = new Map<string, number>();
      for await (const { data } of frames ?? []) {
        const event = Event.parse(JSON.parse(data));
        if (event.id === undefined) {
          const length = written.get(event.attemptId) ?? 0;
          if (event.offset !== length) throw new Error(`After ${length} characters came ${data}`);
          written.set(event.attemptId, length + (event.text?.length ?? 0));
          continue;
        }
        if (event.id !== events.length + 1) throw new Error(`After event ${events.length} came ${data}`);
        events.push(event);
        if (event.type === "conversation.idle") return { events, streams };
      }
    }
  }

  return {
    request,
    post,
    follow,
    create: async (path: string, body: object) => WithId.parse(await post(path, body)).id,
    async upload(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<string> {
      const body = new FormData();
      body.set("file", new File([bytes], name));
      return WithId.parse(await (await request("/v1/files", { method: "POST", body })).json()).id;
    },
    download: async (fileId: string) =>
      Buffer.from(await (await request(`/v1/files/${fileId}/content`)).arrayBuffer()),
  };
}
