import { expect, test } from "@playwright/test";
import { gate, type Script } from "@retinue/testing/model";
import {
  answers,
  approvalCards,
  button,
  download,
  expectAnswer,
  fileLink,
  send,
  strips,
} from "./steps/chat.ts";
import { bash, calling, invoke, listing, NEVER, saying, scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam({ workers: 0 });

/** Counts the model calls of a script, by whether they come before or after its tools. */
function counted(script: Script) {
  const counts = { before: 0, after: 0 };
  const counting: Script = (request) => {
    counts[request.toolResults.length === 0 ? "before" : "after"] += 1;
    return script(request);
  };
  return Object.assign(counting, { counts });
}

test("the answer arrives after kill -9 in mid-delegation, with no finished step repeated", async ({
  page,
}) => {
  const worker = await team.instance().startWorker();
  const quick = counted(calling([bash("echo ran >> quick.log")], "Quick is done."));
  const slow = counted(
    calling([bash("echo ran >> slow.log")], () =>
      slow.counts.after === 1 ? saying("Words that are lost", NEVER) : { text: "Slow is done." },
    ),
  );
  const ids = [await team.agent(page, "Quick", quick), await team.agent(page, "Slow", slow)];
  const lead = counted(
    calling(
      ids.map((id) => invoke(id, "Do your part.")),
      "Both are done.",
    ),
  );
  await team.chatWith(page, "Lead", lead, listing(...ids));
  await send(page, "Go.");
  await expect(strips(page, "Slow")).toContainText("Words that are lost");
  await expect(strips(page)).toHaveCount(1);

  await worker.kill("SIGKILL");
  const successor = await team.instance().startWorker();

  const answer = await expectAnswer(page, "Both are done.");
  expect(await download(fileLink(answer, "quick.log"))).toBe("ran\n");
  expect(await download(fileLink(answer, "slow.log"))).toBe("ran\n");
  expect([lead.counts, quick.counts, slow.counts]).toEqual([
    { before: 1, after: 1 },
    { before: 1, after: 1 },
    { before: 1, after: 2 },
  ]);
  await expect(page.getByText("Words that are lost")).toHaveCount(0);
  await successor.kill();
});

test("a background grandchild's action, approved twice across a killed worker, runs once and is reported", async ({
  page,
  context,
}) => {
  const worker = await team.instance().startWorker();
  const payer = counted(calling([bash("echo paid >> payments.txt")], "Paid."));
  const payerId = await team.agent(page, "Payer", payer, { approvals: { bash: "ask" } });
  const clerkId = await team.agent(
    page,
    "Clerk",
    calling([invoke(payerId, "Pay it.")], "Settled."),
    listing(payerId),
  );
  const start = calling([invoke(clerkId, "Settle the invoice.", { background: true })], "Started.");
  const coordinator: Script = (request) => {
    if (request.lastUser.includes("<subagent_report>")) return { text: "The invoice is paid." };
    return request.lastUser === "Still there?" ? { text: "Still here." } : start(request);
  };
  await team.chatWith(page, "Coordinator", coordinator, listing(clerkId));
  await send(page, "Pay the invoice.");
  await expect(approvalCards(page)).toContainText(/Coordinator.*Clerk.*Payer/);
  await expect(strips(page, "Payer")).toContainText("Waiting on you");

  await send(page, "Still there?");
  await expectAnswer(page, "Still here.");
  await worker.kill("SIGKILL");

  // The second tab's request is held until the first has been answered, so both really approve.
  const second = await context.newPage();
  await second.goto(page.url());
  const firstApproved = gate();
  await second.route("**/api/v1/approvals/*", (route) => firstApproved.then(() => route.continue()));
  const repeat = second.waitForResponse((response) => response.url().includes("/api/v1/approvals/"));
  await button(approvalCards(second), "Approve").click();
  await button(approvalCards(page), "Approve").click();
  await expect(approvalCards(page)).toHaveCount(0);
  firstApproved.open();
  expect((await repeat).status()).toBe(200);
  await second.close();

  const successor = await team.instance().startWorker();
  const report = await expectAnswer(page, "The invoice is paid.");
  expect(await download(fileLink(report, "payments.txt"))).toBe("paid\n");
  expect(payer.counts).toEqual({ before: 1, after: 1 });
  await expect(answers(page)).toHaveCount(3);
  await successor.kill();
});
