import { createORPCClient } from "@orpc/client";
import type { ContractRouterClient } from "@orpc/contract";
import { OpenAPILink } from "@orpc/openapi-client/fetch";
import { contract, ERROR_STATUS, type ErrorCode, messageOf, RetinueError } from "@retinue/contracts";
import { z } from "zod";
import { readLogin } from "./stored-login.ts";

export type ConnectionOptions = { url?: string; key?: string };

export type Api = ContractRouterClient<typeof contract, { idempotencyKey?: string }>;

/** Its calls reject with a RetinueError whose message can be shown as it is. */
export type Connection = {
  url: string;
  api: Api;
  /** For the routes that stream. `path` is below /api/v1. */
  request(path: string, init?: RequestInit): Promise<Response>;
  /** The same instance and key, with calls that end on another signal. */
  until(signal: AbortSignal): Connection;
};

const ErrorBody = z.object({
  code: z.custom<ErrorCode>((code) => typeof code === "string" && code in ERROR_STATUS),
  message: z.string(),
});

/** Takes any address of an instance, such as that of a page or of its API. */
function originOf(address: string): string {
  const url = URL.parse(address);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url.origin;
  throw new RetinueError("invalid_input", "Give the address with http:// or https:// in front.");
}

export function givenUrl(options: ConnectionOptions): string | undefined {
  const address = options.url ?? (process.env.RETINUE_URL?.trim() || undefined);
  return address === undefined ? undefined : originOf(address);
}

export function givenKey(options: ConnectionOptions): string | undefined {
  return options.key ?? (process.env.RETINUE_API_KEY?.trim() || undefined);
}

/** Where `retinue start` listens. */
export function localUrl(): string {
  return originOf(`http://127.0.0.1:${process.env.PORT?.trim() || 3000}`);
}

async function refusal(url: string, response: Response): Promise<RetinueError> {
  const body = ErrorBody.safeParse(await response.json().catch(() => null));
  if (!body.success) {
    const movedTo = response.headers.get("location");
    const advice = movedTo ? `It points to ${movedTo}: use that address.` : "Check the address.";
    return new RetinueError(
      "unavailable",
      `${url} answered ${response.status}, not as Retinue does. ${advice}`,
    );
  }
  const { code, message } = body.data;
  if (code === "unauthenticated")
    return new RetinueError(code, `${url} does not accept this key. Make one at ${url}/settings/keys.`);
  const retryAfterSeconds = Number(response.headers.get("retry-after")) || undefined;
  return new RetinueError(code, message, { retryAfterSeconds });
}

export function connectTo(url: string, key: string, signal?: AbortSignal): Connection {
  if (!/^[!-~]+$/.test(key))
    throw new RetinueError("invalid_input", `This is not an API key. Make one at ${url}/settings/keys.`);

  async function send(request: Request): Promise<Response> {
    request.headers.set("authorization", `Bearer ${key}`);
    const response = await fetch(request, { redirect: "manual", signal }).catch((error: unknown) => {
      signal?.throwIfAborted();
      const cause = messageOf(error instanceof Error ? (error.cause ?? error) : error) || "no connection";
      throw new RetinueError(
        "unavailable",
        `${url} cannot be reached (${cause}). Check that Retinue runs there.`,
      );
    });
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || isPage) throw await refusal(url, response);
    return response;
  }

  const link = new OpenAPILink<{ idempotencyKey?: string }>(contract, {
    url: `${url}/api/v1`,
    headers: ({ context }) => ({ "idempotency-key": context.idempotencyKey }),
    fetch: send,
    interceptors: [
      // Besides refusals, a reply can break off or be no JSON.
      ({ next }) =>
        next().catch((error: unknown) => {
          if (error instanceof RetinueError || signal?.aborted) throw error;
          throw new RetinueError("unavailable", `The reply of ${url} cannot be read (${messageOf(error)}).`);
        }),
    ],
  });
  return {
    url,
    api: createORPCClient(link),
    request: (path, init) => send(new Request(`${url}/api/v1${path}`, init)),
    until: (other) => connectTo(url, key, other),
  };
}

/** Options come before variables, and those before the stored login. */
export async function openConnection(options: ConnectionOptions, stop?: AbortSignal): Promise<Connection> {
  const [url, key] = [givenUrl(options), givenKey(options)];
  if (url && key !== undefined) return connectTo(url, key, stop);
  const login = await readLogin();
  if (key !== undefined) return connectTo(login?.url ?? localUrl(), key, stop);
  if (login && (!url || url === login.url)) return connectTo(login.url, login.key, stop);
  throw new RetinueError(
    "unauthenticated",
    `You are not logged in${url ? ` to ${url}` : ""}. Run \`retinue login${url ? ` --url ${url}` : ""}\`, or set RETINUE_API_KEY.`,
  );
}
