import type { ScriptedRequest } from "./request.ts";

export type SpokenReply = {
  text?: string | AsyncIterable<string>;
  reasoning?: string;
  /** Ids default to call_0, call_1… in every reply, as some providers' do. */
  calls?: { name: string; arguments: object | string; id?: string }[];
  finish?: string;
  /** Left out: 10 in and 5 out. Null: the server reports none. */
  usage?: { input: number; output: number; cached?: number } | null;
};

export type ScriptedReply =
  | SpokenReply
  | { status: number; body?: unknown; headers?: Record<string, string> }
  /** An object is sent as a `data:` frame, a string exactly as it is. */
  | { frames: Iterable<object | string> | AsyncIterable<object | string>; end?: "done" | "close" | "hang" };

export type Script = ((request: ScriptedRequest) => ScriptedReply | Promise<ScriptedReply>) & {
  /** Called when the server closes; throws if the script did not go as written. */
  verify?(): void;
};

/** Answers the first request with the first step, and so on. A surplus request or an unused step fails `close()`. */
export function steps(list: (ScriptedReply | Script)[]): Script & { verify(): void } {
  let calls = 0;
  const mismatch = () => new Error(`The script has ${list.length} steps, but was called ${calls} times.`);
  const script = (request: ScriptedRequest) => {
    const step = list[calls++];
    if (!step) throw mismatch();
    return typeof step === "function" ? step(request) : step;
  };
  return Object.assign(script, {
    verify() {
      if (calls !== list.length) throw mismatch();
    },
  });
}

/** A promise that a test opens by hand: `await held` in the script, `held.open()` in the test, or the reverse. */
export function gate(): Promise<void> & { open(): void } {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return Object.assign(opened, { open });
}
