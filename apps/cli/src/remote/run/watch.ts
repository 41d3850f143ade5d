import { asTyped } from "../../installation/advice.ts";
import { patiently } from "../calls.ts";
import type { Connection } from "../connection.ts";
import { isCtrlC } from "../exit-codes.ts";
import { followUntilIdle } from "./events.ts";
import { type RunTree, warningOf } from "./tree.ts";
import { lineView, treeView } from "./view.ts";
import { describeWait, isWait, prompter, type Wait } from "./waits.ts";

type Watched = { id: string; link: string; tree: RunTree; whenAsked?: "wait" | "exit" };

function whereToAnswer(wait: Wait, link: string): string {
  if (wait.type !== "approval.requested") return `Answer at ${link}`;
  return asTyped(`Decide at ${link} or with \`retinue approvals approve ${wait.callId}\` (or \`deny\`).`);
}

/** Shows a chat until it is idle. On `stop` it stops the chat, and has until `grace` to see it end. */
export async function watch(
  connection: Connection,
  { id, link, tree, whenAsked }: Watched,
  stop: AbortSignal,
  grace: AbortSignal,
): Promise<"idle" | "waiting" | "interrupted"> {
  const { api } = connection;
  const onScreen = process.stderr.isTTY && process.env.TERM !== "dumb";
  // With its output in a pipe, the terminal may belong to a pager.
  const view = onScreen && process.stdout.isTTY ? treeView(tree) : lineView();
  const canAsk = onScreen && process.stdin.isTTY && !whenAsked;

  let cancelled: Promise<unknown> | undefined;
  const broken = new AbortController();
  const fail = (error: unknown) => broken.abort(error);
  const prompts = prompter({
    api,
    view,
    link,
    onFailure: (error) => (isCtrlC(error) ? process.kill(process.pid, "SIGINT") : fail(error)),
  });
  function cancel(): void {
    void prompts.close();
    view.note("Stopping…");
    cancelled = patiently(() => api.conversations.cancel({ id }), grace, view.note).catch(fail);
  }
  grace.addEventListener("abort", () => fail(grace.reason));
  if (stop.aborted) cancel();
  else stop.addEventListener("abort", cancel);

  try {
    for await (const event of followUntilIdle(connection, id, broken.signal, view.note)) {
      const step = tree.apply(event);
      if (step) view.step(step);
      const warning = warningOf(event);
      if (warning) view.note(warning);
      if (event.type === "approval.settled" || event.type === "question.settled")
        prompts.withdraw(event.callId);
      if (!isWait(event) || cancelled) continue;
      if (canAsk && event.type !== "connection.requested") {
        prompts.ask(event);
        continue;
      }
      const next =
        whenAsked === "exit"
          ? "This command ends here; the run goes on once that is done."
          : "Waiting until that is done. Ctrl-C stops the run.";
      view.note([describeWait(event), whereToAnswer(event, link), next].join("\n"));
      if (whenAsked === "exit") return "waiting";
    }
    return cancelled ? "interrupted" : "idle";
  } catch (error) {
    throw broken.signal.aborted ? broken.signal.reason : error;
  } finally {
    stop.removeEventListener("abort", cancel);
    await prompts.close();
    view.close();
  }
}
