import { createHash } from "node:crypto";
import {
  AgentConfig,
  RetinueError,
  type TeamImport,
  type TeamRemark,
  type TeamSource,
} from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { insertDraft, replaceDraft } from "../agents/draft-store.ts";
import { lockSkills, type SkillContent } from "../skills/revisions.ts";
import { storeFiles } from "../skills/writing.ts";
import type { Remarks } from "./agent-file.ts";
import { type AgentPlan, planAgents } from "./agent-plans.ts";
import { loadCatalog } from "./catalog.ts";
import { planSkills, type SkillPlan, writeSkill } from "./skill-plans.ts";
import { readSources } from "./sources.ts";

const WRITE_TIMEOUT_MS = 60_000;

function changedMeanwhile(what: string): RetinueError {
  return new RetinueError(
    "conflict",
    `${what} changed in the meantime, so nothing was imported. Look at the changes again.`,
  );
}

/** All in one transaction. New agents are inserted bare first, because they may list each other. */
async function write(actor: Actor, agents: AgentPlan[], skills: SkillPlan[]): Promise<void> {
  const { workspaceId, userId } = actor;
  const stored: { plan: SkillPlan; content: SkillContent }[] = [];
  for (const plan of skills) {
    const files = await storeFiles(actor, plan.files);
    stored.push({ plan, content: { name: plan.change.name, description: plan.description, files } });
  }
  await actor.services.db.prisma.$transaction(
    async (tx) => {
      // It also makes imports take turns, so that one sent twice creates each agent once.
      const now = await lockSkills(tx, workspaceId);
      for (const { plan, content } of stored) {
        if (!(await writeSkill(actor, plan, content, now, tx))) throw changedMeanwhile(content.name);
      }
      const realIds = new Map<string, string>();
      for (const { id, draft } of agents.filter(({ before }) => !before)) {
        const { name } = draft;
        const own = {
          workspaceId,
          name,
          deletedAt: null,
          builtIn: false,
          grants: { some: { userId, role: "owner" as const } },
        };
        if (await tx.agent.count({ where: own })) throw changedMeanwhile(name);
        realIds.set(id, (await insertDraft(actor, AgentConfig.parse({ name }), tx)).id);
      }
      for (const { id, before, draft } of agents) {
        const json = [...realIds].reduce(
          (text, [standIn, real]) => text.replaceAll(standIn, real),
          JSON.stringify(draft),
        );
        const target = before ?? { id: realIds.get(id) ?? id, role: null, revision: 1, draft };
        if (!(await replaceDraft(actor, target, AgentConfig.parse(JSON.parse(json)), tx)))
          throw changedMeanwhile(draft.name);
      }
    },
    { timeout: WRITE_TIMEOUT_MS },
  );
}

const byPlace = (a: TeamRemark, b: TeamRemark) =>
  a.path.localeCompare(b.path, "en") || (a.line ?? 0) - (b.line ?? 0);

export async function importTeam(actor: Actor, source: TeamSource): Promise<TeamImport> {
  const catalog = await loadCatalog(actor);
  const remarks: Remarks = { problems: [], notes: [] };
  const files = await readSources(actor, source, remarks);
  const skills = await planSkills(actor, catalog, files.skills, remarks);
  const agents = await planAgents(actor, catalog, files.agents, skills, remarks);

  const changes = [...agents, ...skills].map(({ change }) => change);
  const fingerprint = createHash("sha256").update(JSON.stringify(changes)).digest("hex");
  const problems = remarks.problems.sort(byPlace);
  const applied = !source.dryRun && problems.length === 0;
  if (applied) {
    if (source.fingerprint && source.fingerprint !== fingerprint) throw changedMeanwhile("The workspace");
    const differs = ({ change }: AgentPlan | SkillPlan) => change.action !== "unchanged";
    await write(actor, agents.filter(differs), skills.filter(differs));
  }
  return {
    applied,
    changes: problems.length > 0 ? [] : changes,
    problems,
    notes: remarks.notes.sort(byPlace),
    fingerprint,
  };
}
