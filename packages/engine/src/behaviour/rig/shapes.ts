import type { Script } from "@retinue/testing";
import { calls, delegate, say, turns } from "./script.ts";
import { lists, type Team } from "./team.ts";

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, i) => make(i));
export const fanOut = (count: number, agent: { id: string } | null = null) =>
  turns(calls(...times(count, (index) => delegate(agent, `task ${index}`))), say("done"));

/** Agents L0 → L1 → …, each of which calls the next if it is offered the tool. */
export async function chain(
  team: Team,
  length: number,
  maxDepths: Record<number, number | "unlimited"> = {},
) {
  let next = await team.agent(`L${length}`, () => say("bottom"));
  for (let level = length - 1; level >= 0; level--) {
    const callee = next;
    const first: Script = ({ toolNames }) =>
      toolNames.includes("invoke_agent") ? calls(delegate(callee, "go")) : say("stop");
    const delegation = { ...lists(callee), maxDepth: maxDepths[level] ?? null };
    next = await team.agent(`L${level}`, turns(first, say("up")), { delegation });
  }
  return next;
}
