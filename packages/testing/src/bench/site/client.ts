// On node:http, because fetch would take several times the CPU from what is measured.
import { Agent, type IncomingMessage, request } from "node:http";
import { createParser } from "eventsource-parser";
import { z } from "zod";

const SILENCE_MS = 180_000;
/** Under the server's five seconds, so that no request is sent on a connection that it is closing. */
const agent = new Agent({ keepAlive: true, timeout: 3000, noDelay: true });

const WithId = z.object({ id: z.string() });
const Event = z.object({
  type: z.string(),
  runId: z.string(),
  id: z.number().optional(),
  parentRunId: z.string().nullish(),
  status: z.string().optional(),
  reason: z.string().optional(),
  callId: z.string().nullish(),
  offset: z.number().optional(),
  text: z.string().optional(),
  files: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
});
export type Event = z.infer<typeof Event>;

export type Client = ReturnType<typeof createClient>;

function textOf(response: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    let text = "";
    response.on("data", (chunk: string) => {
      text += chunk;
    });
    response.on("end", () => resolve(text)).on("error", reject);
  });
}

export function createClient(url: string, apiKey: string) {
  const { hostname: host, port } = new URL(url);

  function open(method: string, path: string, body?: string, type = "application/json") {
    const headers = { authorization: `Bearer ${apiKey}`, "content-type": type };
    return new Promise<IncomingMessage>((resolve, reject) => {
      const sent = request({ host, port, method, path: `/api/v1${path}`, headers, agent }, (response) => {
        response.setEncoding("utf8");
        if (response.statusCode && response.statusCode < 300) return resolve(response);
        textOf(response).then((text) => reject(new Error(`${method} ${path}: ${text}`)), reject);
      });
      sent.on("error", (error) => reject(new Error(`${method} ${path}: ${error.message}`))).end(body);
    });
  }
  const call = async (method: string, path: string, body?: object) =>
    textOf(await open(method, path, body && JSON.stringify(body)));

  return {
    call,
    create: async (path: string, body: object) => WithId.parse(JSON.parse(await call("POST", path, body))).id,

    async upload(name: string, content: string): Promise<string> {
      const part = `--edge\r\ncontent-disposition: form-data; name="file"; filename="${name}"\r\n\r\n`;
      const body = `${part}${content}\r\n--edge--\r\n`;
      const response = await open("POST", "/files", body, "multipart/form-data; boundary=edge");
      return WithId.parse(JSON.parse(await textOf(response))).id;
    },

    /** Reads a chat's events until `isLast`, then hangs up. Gives the last stored event's id, and fails on a gap. */
    async follow(chatId: string, after: number, isLast: (event: Event) => boolean): Promise<number> {
      const response = await open("GET", `/conversations/${chatId}/events?after=${after}`);
      let lastId = after;
      let ended = false;
      let silence: NodeJS.Timeout | undefined;
      return new Promise<number>((resolve, reject) => {
        silence = setTimeout(() => reject(new Error(`The chat ${chatId} is stuck.`)), SILENCE_MS);
        const parser = createParser({
          onEvent({ data }) {
            if (ended) return;
            const event = Event.parse(JSON.parse(data));
            if (event.id !== undefined) {
              if (event.id !== ++lastId) throw new Error(`Event ${event.id} came in place of ${lastId}.`);
              silence?.refresh();
            }
            ended = isLast(event);
            if (ended) resolve(lastId);
          },
        });
        response.on("data", (chunk: string) => {
          try {
            parser.feed(chunk);
          } catch (error) {
            reject(error);
          }
        });
        response.on("error", reject).on("end", () => reject(new Error("An event stream ended early.")));
      }).finally(() => {
        clearTimeout(silence);
        response.destroy();
      });
    },
  };
}
