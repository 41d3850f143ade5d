import { gate } from "@retinue/testing";
import { expect, it } from "vitest";
import { holdAt } from "./rig/pauses.ts";
import { say } from "./rig/script.ts";
import { useEngine } from "./rig/team.ts";

const newTeam = useEngine("postgres");

it("leaves a living worker its runs when an outage of the database has outlasted their leases", async () => {
  const [asked, answered, sweptSince] = [gate(), gate(), gate()];
  const notRenewing = holdAt(({ point }) => point === "before-renewal");
  const team = await newTeam({ worker: notRenewing });
  const lead = await team.agent("Lead", async () => {
    asked.open();
    await answered;
    return say("once");
  });
  const chat = await team.chat(lead);
  const runId = await chat.send("go");
  await asked;
  await team.expireLeases();

  // The other worker's first sweep meets the outage, and it is back in time for the next two.
  let tries = 0;
  await team.startWorker({
    timing: { renewEveryMs: 60_000 },
    pause({ point }) {
      if (point !== "before-renewal") return;
      if (++tries === 1) throw new Error("Connection terminated unexpectedly");
      if (tries === 3) sweptSince.open();
    },
  });
  await Promise.race([sweptSince, chat.event("attempt.ended")]);
  answered.open();
  notRenewing.resume();

  expect((await chat.ended(runId)).text).toBe("once");
  expect(chat.all("attempt.ended").map(({ outcome }) => outcome)).toEqual(["reply"]);
});
