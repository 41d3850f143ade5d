import { isDeepStrictEqual } from "node:util";
import { AgentConfig, type Mention, type ModelRef, splitMentions } from "@retinue/contracts";
import { Document, isScalar } from "yaml";
import { toDraft } from "../agents/draft-store.ts";
import type { Catalog, Named } from "./catalog.ts";

const nameIn = (list: Named[], id: string) => list.find((one) => one.id === id)?.name;

export function mentionable(catalog: Catalog, kind: Mention["kind"]): Named[] {
  return { agent: catalog.agents, skill: catalog.skills, knowledge: catalog.knowledge }[kind];
}

export function mentionInFile(catalog: Catalog, { kind, id, name }: Mention): string {
  return `@[${(nameIn(mentionable(catalog, kind), id) ?? name).replace(/[[\]\n]/g, " ")}](${kind})`;
}

export function bodyOf(catalog: Catalog, instructions: string): string {
  return splitMentions(instructions)
    .map((piece) => (typeof piece === "string" ? piece : mentionInFile(catalog, piece)))
    .join("")
    .replace(/\r\n?/g, "\n")
    .trim();
}

/** Null also for a model that is no longer offered. The provider is named only where the model alone is ambiguous. */
export function modelInFile({ providers }: Catalog, ref: ModelRef | null) {
  const offering = providers.filter(({ models }) => models.some(({ name }) => name === ref?.name));
  const provider = offering.find(({ id }) => id === ref?.providerId);
  if (!ref || !provider) return null;
  return offering.length === 1 ? ref.name : { name: ref.name, provider: provider.name };
}

function differing(value: object, defaults: object): Record<string, unknown> {
  const usual = new Map(Object.entries(defaults));
  return Object.fromEntries(
    Object.entries(value).filter(([key, own]) => !isDeepStrictEqual(own, usual.get(key))),
  );
}

/** Postgres keeps no order of keys, so a file's order must not count as a change. */
function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, inner]) => [key, sorted(inner)]));
}

/** The same draft always gives the same text, so two drafts are equal as files when their texts are. */
export function agentText(catalog: Catalog, config: AgentConfig): string {
  const { name, instructions, ...draft } = toDraft(config);
  const { agents, ...delegation } = draft.delegation;
  const defaults = toDraft(AgentConfig.parse({ name, chain: draft.chain }));
  const names = (list: Named[], attached: { id: string }[]) =>
    attached.flatMap(({ id }) => nameIn(list, id) ?? []);
  const present = catalog.agents.filter(({ deleted }) => !deleted);
  const fields = {
    ...draft,
    model: modelInFile(catalog, draft.model),
    fallbackModel: modelInFile(catalog, draft.fallbackModel),
    modelSettings: differing(draft.modelSettings, defaults.modelSettings),
    budget: differing(draft.budget, defaults.budget),
    delegation: differing(delegation, defaults.delegation),
    // A chain's steps name its agents, so only its pins are listed.
    subagents: agents.flatMap(({ id, version }) => {
      const name = nameIn(present, id);
      if (!name || (draft.chain && !version)) return [];
      return [version ? { name, version } : name];
    }),
    chain: draft.chain && {
      stages: draft.chain.stages.map(({ name, steps }) => ({
        name,
        steps: steps.map(({ agentId, ...step }) => ({
          agent: nameIn(catalog.agents, agentId) ?? "Deleted agent",
          ...step,
          ...(step.input && { input: sorted(step.input) }),
        })),
      })),
    },
    integrations: draft.integrations.flatMap(({ id, tools, connection }) => {
      const name = nameIn(catalog.integrations, id);
      return name ? { name, tools, ...(connection.use === "ask" && { connection: "ask" }) } : [];
    }),
    skills: names(catalog.skills, draft.skills),
    knowledge: names(catalog.knowledge, draft.knowledge),
    approvals: sorted(draft.approvals),
    inputSchema: sorted(draft.inputSchema),
    outputSchema: sorted(draft.outputSchema),
  };
  const blank = { ...defaults, chain: null, modelSettings: {}, budget: {}, delegation: {}, subagents: [] };
  const document = new Document({ name, ...differing(fields, blank) }, { aliasDuplicateObjects: false });
  // Unquoted, a description is read as prose, in which spaces fold and \n is a line break.
  const description = document.get("description", true);
  if (isScalar(description) && /\\|[^\S ]| {2}/.test(draft.description)) description.type = "QUOTE_DOUBLE";
  const body = bodyOf(catalog, instructions);
  return `---\n${document.toString({ lineWidth: 0, doubleQuotedAsJSON: true })}---\n${body && `\n${body}\n`}`;
}
