import { type AgentConfig, RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { usableBy } from "../access/audience.ts";
import type { Warning } from "../agents/warnings.ts";

/** Only what an edit adds is checked, so a skill that is gone or out of reach blocks no other edit. */
export async function checkSkills(actor: Actor, next: AgentConfig, before?: AgentConfig): Promise<void> {
  const ids = next.skills.map(({ id }) => id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated) throw new RetinueError("invalid_input", `skills: "${repeated}" is listed twice. Remove one.`);
  const added = ids.filter((id) => !before?.skills.some((skill) => skill.id === id));
  if (added.length === 0) return;
  const found = await actor.services.db.prisma.skill.findMany({
    where: { ...(await usableBy(actor)), id: { in: added }, name: { not: null } },
    select: { id: true },
  });
  const unknown = added.find((id) => !found.some((skill) => skill.id === id));
  if (!unknown) return;
  throw new RetinueError(
    "invalid_input",
    `skills: This workspace has no skill with the id "${unknown}" that you can attach.`,
  );
}

export async function skillWarnings(
  { services, workspaceId }: Actor,
  { skills, approvals }: AgentConfig,
): Promise<Warning[]> {
  if (skills.length === 0) return [];
  const warnings: Warning[] = [];
  const where = { workspaceId, id: { in: skills.map(({ id }) => id) }, name: { not: null } };
  const gone = skills.length - (await services.db.prisma.skill.count({ where }));
  if (gone > 0) {
    const message = `${gone} of this agent's skills ${gone === 1 ? "was" : "were"} deleted. Remove what is flagged under Skills.`;
    warnings.push({ code: "skill_deleted", message });
  }
  if (approvals.read_skill === "deny") {
    warnings.push({
      code: "skills_denied",
      message: "This agent cannot use its skills while read_skill is denied.",
    });
  }
  return warnings;
}
