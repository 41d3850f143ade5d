import { AgentConfig, RetinueError, type TeamChange } from "@retinue/contracts";
import { decodeText, newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { checkedDraft, type StoredDraft, toDraft } from "../agents/draft-store.ts";
import type { NewFile } from "../skills/folder.ts";
import { type ReadAgent, type Remarks, readAgentFile } from "./agent-file.ts";
import { type Catalog, sameName } from "./catalog.ts";
import { fileDiff } from "./diff.ts";
import { toConfig } from "./from-file.ts";
import type { SkillPlan } from "./skill-plans.ts";
import { agentText } from "./to-file.ts";

/** A new agent's `id` is a stand-in, until it is inserted. */
export type AgentPlan = {
  id: string;
  before: StoredDraft | undefined;
  draft: AgentConfig;
  change: TeamChange;
};

type Match = { id: string; source: ReadAgent; before: StoredDraft | undefined; untouched: boolean };

/** Namesakes are told apart only by a file that is still exactly as exported. */
function matchFiles(catalog: Catalog, files: NewFile[], remarks: Remarks): Match[] {
  const matches: Match[] = [];
  for (const file of files) {
    const source = readAgentFile(file, remarks);
    if (!source) continue;
    const text = decodeText(file.bytes).replaceAll("\r\n", "\n");
    const namesakes = catalog.drafts.filter(({ draft }) => sameName(draft.name, source.name));
    const same = namesakes.find(
      ({ id, draft }) => !matches.some((match) => match.id === id) && agentText(catalog, draft) === text,
    );
    const twin = matches.find((match) => sameName(match.source.name, source.name));
    if (!same && namesakes.length > 1) {
      source.problem(
        ["name"],
        `You can edit ${namesakes.length} agents named "${source.name}". Rename all but one in the editor.`,
      );
    } else if (!same && twin) {
      source.problem(["name"], `${twin.source.path} has the same name. Rename one.`);
    } else {
      const before = same ?? namesakes[0];
      matches.push({ id: before?.id ?? newId(), source, before, untouched: same !== undefined });
    }
  }
  return matches;
}

/** What this import creates cannot be looked up yet and will be the person's own, so it is checked as if attached already. */
async function check(
  actor: Actor,
  { id, source, before }: Match,
  draft: AgentConfig,
  created: Set<string>,
): Promise<void> {
  const held = before?.draft ?? AgentConfig.parse({ name: draft.name });
  const field = draft.chain ? "chain" : "subagents";
  const { agents } = draft.delegation;
  const fresh = agents.filter((agent) => created.has(agent.id));
  const limit = actor.services.config.maxListedSubagents;
  if (agents.some((agent) => agent.id === id)) {
    return source.problem(
      [field],
      "An agent cannot list itself. Remove it; delegation.self lets it spawn itself.",
    );
  }
  if (fresh.length > 0 && agents.length > limit) {
    return source.problem(
      [field],
      `An agent can list at most ${limit} subagents. Remove some, or ask the operator to raise RETINUE_MAX_SUBAGENTS.`,
    );
  }
  const assumed = {
    ...held,
    skills: [...held.skills, ...draft.skills.filter((skill) => created.has(skill.id))],
    delegation: { ...held.delegation, agents: [...held.delegation.agents, ...fresh] },
  };
  try {
    await checkedDraft(actor, draft, { id, role: null, revision: 0, draft: assumed });
  } catch (error) {
    if (!(error instanceof RetinueError)) throw error;
    const [, about = "name", message = error.message] = /^([\w.]+): (.*)$/s.exec(error.message) ?? [];
    source.problem([about === "delegation.agents" ? field : about], message);
  }
}

export async function planAgents(
  actor: Actor,
  existing: Catalog,
  files: NewFile[],
  skills: SkillPlan[],
  remarks: Remarks,
): Promise<AgentPlan[]> {
  const matches = matchFiles(existing, files, remarks);
  const newAgents = matches
    .filter(({ before }) => !before)
    .map(({ id, source }) => ({ id, name: source.name, usable: true, deleted: false }));
  const newSkills = skills
    .filter(({ before }) => !before)
    .map(({ id, change }) => ({ id, name: change.name }));
  const catalog = {
    ...existing,
    agents: [...existing.agents, ...newAgents],
    skills: [...existing.skills, ...newSkills],
  };
  const created = new Set([...newAgents, ...newSkills].map(({ id }) => id));
  const imported = new Set(matches.map(({ id }) => id));

  const plans: AgentPlan[] = [];
  for (const match of matches) {
    const { id, source, before, untouched } = match;
    if (!source.file) continue;
    const config =
      untouched && before
        ? before.draft
        : toConfig({ catalog, source, before: before?.draft, imported }, source.file);
    for (const listed of config.delegation.agents.filter((agent) => agent.version && created.has(agent.id))) {
      source.note(
        ["subagents"],
        `The pin to version ${listed.version} is not carried over, as that agent is new here.`,
      );
      delete listed.version;
    }
    // With ids in the place of names, the instructions may have grown past their limit.
    const { error } = AgentConfig.safeParse(config);
    for (const { path, message } of error?.issues ?? [])
      source.problem(path, `${path.join(".")}: ${message}`);
    if (error) continue;

    const draft = toDraft(config);
    const textOf = (one: AgentConfig) => Buffer.from(agentText(catalog, one));
    const diff = fileDiff(source.path, before && textOf(before.draft), textOf(draft));
    if (diff) await check(actor, match, draft, created);
    const action = before ? (diff ? "update" : "unchanged") : "create";
    plans.push({
      id,
      before,
      draft,
      change: { kind: "agent", name: draft.name, path: source.path, action, diff },
    });
  }
  return plans;
}
