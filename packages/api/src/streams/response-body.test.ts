import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { responseBody } from "./response-body.ts";

test("a client that stops reading stops the source, and releases it once on leaving", async () => {
  let produced = 0;
  async function* source() {
    while (produced < 1000) yield Uint8Array.of(produced++);
  }
  const release = vi.fn();
  const leaving = new AbortController();
  const reader = responseBody(source(), leaving.signal, release).getReader();
  await reader.read();
  // The source never waits, so it would have run to its end by the next turn of the event loop.
  await setImmediate();
  expect(produced).toBe(2);

  await reader.cancel();
  leaving.abort();
  expect(release).toHaveBeenCalledOnce();
});
