import { test } from "vitest";
import { QUEUE_BACKENDS } from "../servers/environment.ts";
import { check } from "./checks/index.ts";
import { FEWEST_CHATS } from "./plan.ts";
import { runChaos } from "./run.ts";

/** Only ends a run that is stuck. */
const LIMIT_SECONDS = 360;

test.concurrent.for(QUEUE_BACKENDS)(
  "a fleet with its queue on %s loses nothing to any kind of fault",
  { timeout: (LIMIT_SECONDS + 120) * 1000 },
  async (queue, { expect }) => {
    const options = {
      seed: 1,
      chats: FEWEST_CHATS,
      queue,
      limitSeconds: LIMIT_SECONDS,
      overlap: true,
      webs: 1,
    };
    const findings = check((await runChaos(options)).evidence);
    console.log(`Queue on ${queue}: ${findings.at(-1)?.summary}`);
    expect(findings.flatMap(({ problems }) => problems)).toEqual([]);
  },
);
