import type { Approval, Decision } from "@retinue/contracts";
import { asTyped } from "../installation/advice.ts";
import { everyPage } from "./calls.ts";
import type { Connection } from "./connection.ts";
import { json, oneLine, print, tell } from "./output.ts";

export function whoWantsWhat({ path, tool, label }: Pick<Approval, "path" | "tool" | "label">): string {
  return oneLine(
    `${path.join(" › ")} wants to use ${label ? `${label.title} (${label.integration})` : tool}`,
  );
}

export async function listApprovals({ api }: Connection, options: { json?: boolean }): Promise<void> {
  const approvals = await everyPage((page) => api.approvals.list({ status: "pending", ...page }));
  if (options.json) return print(json(approvals));
  if (approvals.length === 0) return tell("Nothing waits for your approval.");
  // Arguments are never cut: they are what the person approves.
  for (const approval of approvals)
    print(`${approval.id}  ${whoWantsWhat(approval)}\n  ${json(approval.arguments)}`);
  tell(asTyped("Decide with `retinue approvals approve <id>` or `retinue approvals deny <id>`."));
}

export async function decide(
  { api }: Connection,
  decision: Decision & { id: string },
  options: { json?: boolean },
): Promise<void> {
  const approval = await api.approvals.decide(decision);
  print(options.json ? json(approval) : `${whoWantsWhat(approval)}: ${approval.status}.`);
}
