import { type ApprovalPolicy, type ConnectionChoice, WHOLE_WORKSPACE } from "@retinue/contracts";
import { startWorker } from "@retinue/engine";
import type { Script } from "@retinue/testing";
import { expect, onTestFinished } from "vitest";
import { connectionsRig } from "./rig.ts";

export const TOOL = "crm__whoami";

/** Lead calls Middle, which calls Researcher as often as the message says. Each passes on what it hears. */
const script: Script = ({ system, task, toolResults }) => {
  if (toolResults.length > 0) return { text: JSON.stringify(toolResults) };
  const next = /Hand over to (\w+)/.exec(system)?.[1];
  if (!next) return { calls: [{ name: TOOL, arguments: {} }] };
  const length = next === "Researcher" ? Number(/(\d+) times/.exec(task)?.[1]) : 1;
  const call = { name: "invoke_agent", arguments: { agent_id: next, prompt: task } };
  return { calls: Array.from({ length }, () => call) };
};

/** The author, who is connected as the first account, builds the team. Their colleague chats with it. */
export async function team() {
  const rig = await connectionsRig(script);
  const { author, colleague, integrationId, mcp } = rig;
  const authors = await author.signIn("first-account");
  const using = (connection: ConnectionChoice) => ({
    integrations: [{ id: integrationId, tools: [TOOL], connection }],
  });
  const above = (name: string, id: string) => ({
    instructions: `Hand over to ${name}.`,
    delegation: { agents: [{ id }] },
  });
  const researcher = await author.published({ name: "Researcher", ...using({ use: "default" }) });
  const middle = await author.published({ name: "Middle", ...above("Researcher", researcher) });
  const lead = await author.published({ name: "Lead", ...above("Middle", middle) });
  for (const id of [researcher, middle, lead]) {
    await author.client.sharing.update({ id, changes: [{ subjectId: WHOLE_WORKSPACE, role: "user" }] });
  }
  const { conversations, connectionRequests, runs } = colleague.client;
  const pending = async () => (await connectionRequests.list({ status: "pending" })).items;

  async function ask(times = 1, chat?: string) {
    const id = chat ?? (await conversations.create({ agentId: lead })).id;
    const { runId } = await conversations.send({ id, text: `Ask ${times} times` });
    return {
      id,
      async card() {
        await expect.poll(pending).toHaveLength(times);
        const [card] = await pending();
        if (!card) throw new Error("The card is gone.");
        return card;
      },
      /** The accounts that the server saw since the last look, and the answer. */
      async end() {
        await colleague.idle(id);
        const callers = mcp.calls.splice(0).map(({ caller }) => caller);
        return { callers, text: (await runs.get({ id: runId })).text };
      },
    };
  }
  async function choose(connection: ConnectionChoice, approval: ApprovalPolicy = "allow") {
    await author.client.agents.update({
      id: researcher,
      ...using(connection),
      approvals: { [TOOL]: approval },
    });
    await author.client.agents.publish({ id: researcher });
  }
  /** Replaces the worker with one that does `work` once, between a step that `matches` and its checkpoint. */
  async function beforeStoring(
    matches: (run: string, step: string) => boolean,
    work: () => Promise<unknown>,
  ) {
    await rig.api.worker?.stop();
    let done = false;
    const worker = await startWorker(rig.api.services, {
      async pause(at) {
        if (done || at.point !== "before-checkpoint") return;
        done = at.results.some(({ type }) => matches(at.run.name, type));
        if (done) await work();
      },
    });
    onTestFinished(() => worker.stop());
  }
  const callers = async (...args: Parameters<typeof ask>) => (await (await ask(...args)).end()).callers;
  return { ...rig, authors, researcher, ask, choose, callers, beforeStoring };
}
