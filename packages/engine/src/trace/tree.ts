import { notFound } from "@retinue/contracts";
import { type Actor, chatAccess } from "@retinue/workspace";
import { readMessageRuns, type TreeRow } from "../store/read-trace.ts";

/** `exchange`: its task and result too, which its caller saw. */
type Sight = "name" | "exchange" | "all";

/** The tree around a run, from the highest run on its path whose content the actor sees. */
export async function visibleTree(actor: Actor, runId: string) {
  const { workspaceId } = actor;
  const message = await readMessageRuns(actor.services.db.pool, workspaceId, runId);
  if (!message) throw notFound("run");
  const { conversationId, title, now, untilId } = message;
  const access = await chatAccess(actor, conversationId);
  const sees = ({ agentId, createdAt }: TreeRow) =>
    access.seesContent({ agentId, createdAt: new Date(createdAt) });

  const byId = new Map(message.runs.map((run) => [run.id, run]));
  let top: TreeRow | undefined;
  for (let run = byId.get(runId); run; run = byId.get(run.parentRunId ?? "")) if (sees(run)) top = run;
  if (!top) throw notFound("run");

  // A parent's number is below its children's, so one pass finds every descendant.
  const sights = new Map<string, Sight>([[top.id, "all"]]);
  for (const run of message.runs) {
    const ofCaller = sights.get(run.parentRunId ?? "");
    if (ofCaller) sights.set(run.id, sees(run) ? "all" : ofCaller === "all" ? "exchange" : "name");
  }

  const roots = access.readsChat ? message.runs.filter((run) => run.parentRunId === null) : [];
  const ofRuns = [workspaceId, conversationId, JSON.stringify(Object.fromEntries(sights))];
  return {
    top,
    rows: message.runs.filter(({ id }) => sights.has(id)),
    sights,
    now,
    chat: access.readsChat ? { id: conversationId, title } : null,
    rootRunIds: roots.map(({ id }) => id),
    /** The first values of the statements that read about these runs, and of those that read their events. */
    ofRuns,
    ofEvents: [...ofRuns, top.number, untilId],
  };
}
