import { AgentConfig, type AttachedIntegration, RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { agentProfiles } from "../agents/profiles.ts";
import { checkReferences } from "../agents/references.ts";
import { lostTools } from "../integrations/attaching.ts";
import { attachedIntegrations } from "../integrations/records.ts";

type Into = { id: string; draft: AgentConfig };

const BLANK = AgentConfig.parse({ name: "Blank" });

/** Tries each part of a config as an edit of its own, so that a copy can attach nothing that an edit could not. */
class Carrier {
  readonly leftOut: string[] = [];

  constructor(
    private readonly actor: Actor,
    private readonly into: Into | undefined,
  ) {}

  async models(config: AgentConfig): Promise<Pick<AgentConfig, "model" | "fallbackModel">> {
    let { model, fallbackModel } = config;
    if (model && !(await this.allows({ model }))) {
      this.leftOut.push(`The model ${model.name} is no longer allowed. The default takes its place.`);
      model = null;
    }
    if (fallbackModel && !(await this.allows({ fallbackModel }))) {
      this.leftOut.push(`The fallback model ${fallbackModel.name} is no longer allowed.`);
      fallbackModel = null;
    }
    return { model, fallbackModel };
  }

  async usable(field: "skills" | "knowledge", attached: { id: string }[]): Promise<{ id: string }[]> {
    const kept = [];
    for (const item of attached) if (await this.allows({ [field]: [item] })) kept.push(item);
    const lost = attached.length - kept.length;
    const noun = field === "skills" ? "skill" : "collection";
    if (lost > 0) {
      const what = lost === 1 ? `A ${noun} that was` : `${lost} ${noun}s that were`;
      this.leftOut.push(`${what} deleted, or that you may not attach.`);
    }
    return kept;
  }

  async team({ delegation, chain }: AgentConfig): Promise<Pick<AgentConfig, "delegation" | "chain">> {
    const allows = (entry: { id: string }) =>
      this.allows({ delegation: { ...BLANK.delegation, agents: [entry] } });
    const stepIds = chain?.stages.flatMap(({ steps }) => steps.map(({ agentId }) => agentId)) ?? [];
    const ids = [...new Set([...delegation.agents.map(({ id }) => id), ...stepIds])];
    const profiles = await agentProfiles(this.actor, ids);
    const nameOf = (id: string) => profiles.find((agent) => agent.id === id)?.name;

    const kept = new Set<string>();
    for (const id of ids) {
      const name = nameOf(id);
      if (await allows({ id })) kept.add(id);
      else if (name) this.leftOut.push(`The subagent ${name}, which only its editors and owners may attach.`);
      else this.leftOut.push("A subagent that was deleted.");
    }
    const agents = [];
    for (const entry of delegation.agents.filter(({ id }) => kept.has(id))) {
      const keepsPin = entry.version === undefined || (await allows(entry));
      if (!keepsPin) {
        this.leftOut.push(
          `The pin of ${nameOf(entry.id) ?? "a deleted subagent"} to version ${entry.version}, which you may not set.`,
        );
      }
      agents.push(keepsPin ? entry : { id: entry.id });
    }
    return {
      delegation: { ...delegation, agents },
      chain: chain && {
        ...chain,
        stages: chain.stages.map((stage) => ({
          ...stage,
          steps: stage.steps.filter(({ agentId }) => kept.has(agentId)),
        })),
      },
    };
  }

  async integration(attached: AttachedIntegration): Promise<AttachedIntegration[]> {
    const allows = (candidate: AttachedIntegration) => this.allows({ integrations: [candidate] });
    if (await allows(attached)) return [attached];
    const [record] = await attachedIntegrations(this.actor, [attached.id]);
    if (!record?.usable) {
      this.leftOut.push("An integration that was deleted, or that you may not attach.");
      return [];
    }
    const lost = lostTools(record, attached);
    if (lost.length > 0) this.leftOut.push(`${lost.join(", ")}, which ${record.name} no longer offers.`);
    const offered = { ...attached, tools: attached.tools.filter((name) => !lost.includes(name)) };
    if (await allows(offered)) return [offered];
    this.leftOut.push(
      `The connection for ${record.name}, which is gone or is someone else's to lend. Each person's default takes its place.`,
    );
    return [{ ...offered, connection: { use: "default" } }];
  }

  private async allows(part: Partial<AgentConfig>): Promise<boolean> {
    try {
      await checkReferences(this.actor, { ...BLANK, ...part }, this.into);
      return true;
    } catch (error) {
      if (error instanceof RetinueError && error.code === "invalid_input") return false;
      throw error;
    }
  }
}

/** `source` without what the actor may not put into a new agent, or into that draft. */
export async function carryOver(
  actor: Actor,
  source: AgentConfig,
  into?: Into,
): Promise<{ config: AgentConfig; leftOut: string[] }> {
  const carrier = new Carrier(actor, into);
  const config: AgentConfig = {
    ...source,
    ...(await carrier.models(source)),
    ...(await carrier.team(source)),
    skills: await carrier.usable("skills", source.skills),
    knowledge: await carrier.usable("knowledge", source.knowledge),
    integrations: [],
  };
  for (const attached of source.integrations)
    config.integrations.push(...(await carrier.integration(attached)));
  return { config, leftOut: [...new Set(carrier.leftOut)] };
}
