import {
  type ChildRun,
  type Citation,
  notFound,
  type RunDetail,
  type RunStep,
  STEP_PREVIEW_CHARS,
  spellOutCitations,
} from "@retinue/contracts";
import { type Actor, type RunAccess, runAccess } from "@retinue/workspace";
import { chatTree, outlineOf, type RunNode } from "./chat-tree.ts";
import { runContents } from "./run-contents.ts";
import { preview, shorten } from "./shorten.ts";

async function readRun(actor: Actor, id: string) {
  const access = await runAccess(actor, id);
  const node = (await chatTree(actor, access.conversationId)).get(id);
  const contents = node && (await runContents(actor, access.conversationId, [node])).get(id);
  if (!node || !contents) throw notFound("run");
  return { access, node, ...contents };
}

/** More than is shown, so that no citation's mark is cut before it is spelled out. */
const CHARS_READ = 2 * STEP_PREVIEW_CHARS;

type ChildWords = Pick<ChildRun, "id" | "task" | "text" | "reason"> & { citations: Citation[] };

/** Whoever sees a run sees the tasks that it gave and the results that it got. */
async function childrenOf(actor: Actor, access: RunAccess, { children }: RunNode): Promise<ChildRun[]> {
  if (children.length === 0) return [];
  const rows = await actor.services.db.prisma.$queryRaw<ChildWords[]>`
    SELECT id, left(task, ${CHARS_READ}::int) AS task, left(text, ${CHARS_READ}::int) AS text, reason, citations
    FROM "Run"
    WHERE "workspaceId" = ${actor.workspaceId} AND id = ANY(${children.map(({ id }) => id)}::text[])`;
  const byId = new Map(rows.map((row) => [row.id, row]));
  return children.map((child) => {
    const { task = "", text = "", reason = null, citations = [] } = byId.get(child.id) ?? {};
    return {
      ...outlineOf(child),
      ...{ task: preview(task), text: preview(spellOutCitations(text, citations)), reason },
      isFollowUp: child.isFollowUp,
      opens: access.seesContent(child),
    };
  });
}

export async function getRunDetail(actor: Actor, id: string): Promise<RunDetail> {
  const { access, node, exchange, work, waitingOn } = await readRun(actor, id);
  const [children, person] = await Promise.all([
    childrenOf(actor, access, node),
    actor.services.db.prisma.user.findUnique({ where: { id: access.personId }, select: { name: true } }),
  ]);
  return {
    ...outlineOf(node),
    ...exchange,
    ...work,
    steps: work.steps.map(shorten),
    conversationId: access.conversationId,
    person: { id: access.personId, name: person?.name ?? "A former member" },
    editsAgent: access.seesInstructions(node),
    waitingOn,
    children,
  };
}

export async function getRunStep(actor: Actor, runId: string, stepId: string): Promise<RunStep> {
  const step = (await readRun(actor, runId)).work.steps.find(({ id }) => id === stepId);
  if (!step) throw notFound("step");
  return step;
}
