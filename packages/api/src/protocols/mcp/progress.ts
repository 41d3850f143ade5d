import type { ServerContext } from "@modelcontextprotocol/server";
import { type ChatEvent, hasEnded } from "@retinue/contracts";

/** Clients give up on a call after a minute without progress, and one step can take far longer. */
const REPEAT_EVERY_MS = 10_000;

/** Tells a client that asked for progress what the team does. There is no total, since nobody knows it. */
export function reportProgress({ _meta, notify }: ServerContext["mcpReq"]) {
  const progressToken = _meta?.progressToken;
  const names = new Map<string, string>();
  let progress = 0;
  let latest = "Working";

  function lineFor(event: ChatEvent): string | null {
    const name = names.get(event.runId) ?? "An agent";
    if (event.type === "run.created") {
      names.set(event.runId, event.name);
      return event.parentRunId ? `Delegated to ${event.name}` : `${event.name} is working`;
    }
    if (event.type === "tool.called" && event.name !== "invoke_agent")
      return `${name} is using ${event.label?.title ?? event.name}`;
    if (event.type === "run.status" && hasEnded(event.status))
      return event.status === "completed" ? `${name} finished` : `${name} did not finish`;
    return event.type === "cap.changed" ? event.message : null;
  }

  async function send(): Promise<void> {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message: latest };
    // This fails only once the client has gone, which the call hears of through its signal.
    await notify({ method: "notifications/progress", params }).catch(() => {});
  }

  const timer = setInterval(send, REPEAT_EVERY_MS);
  return {
    async tell(event: ChatEvent): Promise<void> {
      const line = lineFor(event);
      if (line === null) return;
      latest = line;
      await send();
    },
    end: () => clearInterval(timer),
  };
}
