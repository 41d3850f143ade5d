import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { SANDBOX_LIMITS } from "../limits.ts";
import type { ExecResult, StopReason } from "../types.ts";

export type Bounds = { signals: AbortSignal[]; timeoutMs: number; outputBytes?: number };

const KILLED = 137;

/** Starts a process, gathers its output, and calls `kill` at the first bound that it crosses. */
export async function supervise(
  start: () => { child: ChildProcess; kill(): void },
  { signals, timeoutMs, outputBytes = SANDBOX_LIMITS.outputBytes }: Bounds,
): Promise<ExecResult> {
  if (signals.some((signal) => signal.aborted)) {
    return { exitCode: KILLED, stdout: "", stderr: "", stopped: "aborted" };
  }
  const { child, kill } = start();
  let stopped: StopReason | null = null;
  const stop = (reason: StopReason) => {
    if (stopped) return;
    stopped = reason;
    kill();
  };
  const abort = () => stop("aborted");
  const stdout = gather(child.stdout, outputBytes, () => stop("output"));
  const stderr = gather(child.stderr, outputBytes, () => stop("output"));
  // A process that ends before it has read its input says why through its exit code.
  child.stdin?.on("error", () => {});
  const timer = setTimeout(stop, timeoutMs, "timeout");
  for (const signal of signals) signal.addEventListener("abort", abort);
  try {
    await once(child, "close");
  } finally {
    clearTimeout(timer);
    for (const signal of signals) signal.removeEventListener("abort", abort);
  }
  const exitCode = child.signalCode ? 128 + constants.signals[child.signalCode] : (child.exitCode ?? KILLED);
  return { exitCode: stopped ? KILLED : exitCode, stdout: stdout(), stderr: stderr(), stopped };
}

function gather(stream: Readable | null, maxBytes: number, onFull: () => void): () => string {
  const chunks: Buffer[] = [];
  let room = maxBytes;
  stream?.on("data", (chunk: Buffer) => {
    if (room > 0) chunks.push(chunk.subarray(0, room));
    room -= chunk.length;
    if (room < 0) onFull();
  });
  return () => Buffer.concat(chunks).toString();
}
