import { type AgentConfig, type ModelRef, mentionsIn, mentionText } from "@retinue/contracts";
import type { AgentFile, ReadAgent } from "./agent-file.ts";
import { type Catalog, type Named, sameName } from "./catalog.ts";
import type { FieldPath } from "./front-matter.ts";
import { bodyOf, mentionable, mentionInFile, modelInFile } from "./to-file.ts";

const MENTION = /@\[([^[\]\n]*)\]\((agent|skill|knowledge)\)/g;

type Context = {
  catalog: Catalog;
  source: ReadAgent;
  before: AgentConfig | undefined;
  /** The ids of the agents that the import has files for. */
  imported: Set<string>;
};

/** Among namesakes, the first of `preferences` that any meets decides. */
function choose<T extends Named>(list: T[], name: string, ...preferences: ((one: T) => boolean)[]): T[] {
  const namesakes = list.filter((one) => sameName(one.name, name));
  return preferences.map((prefer) => namesakes.filter(prefer)).find(({ length }) => length > 0) ?? [];
}

const among =
  (held: { id: string }[] = []) =>
  (one: Named) =>
    held.some(({ id }) => id === one.id);

function only(
  report: ReadAgent["problem"],
  at: FieldPath,
  what: string,
  name: string,
  [found, namesake]: Named[],
) {
  if (!found)
    report(at, `There is no ${what} named "${name}" that you can use. Add it, or correct the name.`);
  else if (namesake) report(at, `More than one ${what} is named "${name}". Rename one.`);
  return namesake ? undefined : found?.id;
}

function modelOf(
  { catalog, source, before }: Context,
  field: "model" | "fallbackModel",
  file: AgentFile,
): ModelRef | null {
  const wanted = file[field];
  const held = before?.[field] ?? null;
  if (!wanted) return modelInFile(catalog, held) ? null : held;
  const { name, provider } = wanted;
  const offering = catalog.providers.filter(({ models }) => models.some((model) => model.name === name));
  const fitting =
    provider && offering.length > 1 ? offering.filter((one) => sameName(one.name, provider)) : offering;
  const found =
    fitting.find(({ id }) => id === held?.providerId) ?? (fitting.length === 1 ? fitting[0] : undefined);
  if (found) return { providerId: found.id, name };
  if (offering.length > 0) {
    const names = offering.map((one) => one.name).join(", ");
    source.problem(
      [field],
      `Several providers offer "${name}" (${names}). Give ${field} a name: and a provider:.`,
    );
  } else if (source.foreign) {
    source.note([field], `The model "${name}" is not carried over, as no provider here offers it.`);
    return held;
  } else {
    source.problem(
      [field],
      `No provider here offers "${name}". Name another model, or remove the line to use the default.`,
    );
  }
  return null;
}

function instructionsOf({ catalog, source, before, imported }: Context, body: string): string {
  if (before && bodyOf(catalog, before.instructions) === body) return before.instructions;
  const held = mentionsIn(before?.instructions ?? "");
  return body.replace(MENTION, (written, name: string, word: string) => {
    const kind = word === "skill" || word === "knowledge" ? word : "agent";
    const kept = held.find((mention) => mentionInFile(catalog, mention) === written);
    if (kept) return mentionText(kind, kept.id, name);
    const list =
      kind === "agent" ? catalog.agents.filter(({ usable }) => usable) : mentionable(catalog, kind);
    const [found, namesake] = choose(
      list,
      name,
      ({ id }) => imported.has(id),
      () => true,
    );
    if (found && !namesake) return mentionText(kind, found.id, found.name);
    source.note(
      ["instructions"],
      `${written} stays plain text: ${found ? "several have" : "nothing here has"} that name.`,
    );
    return written;
  });
}

/** What a file cannot say stays as it was: connections, and whatever is attached that this person cannot see. */
export function toConfig(context: Context, { subagents, ...file }: AgentFile): AgentConfig {
  const { catalog, source, before, imported } = context;

  function agentId(at: FieldPath, name: string) {
    const held = among(before?.delegation.agents);
    const found = choose(
      catalog.agents,
      name,
      (one) => held(one) && !one.deleted,
      ({ id }) => imported.has(id),
      ({ usable }) => usable,
      held,
    );
    return only(source.problem, at, "agent", name, found);
  }

  function libraryId(field: "skills" | "knowledge" | "integrations", name: string, index: number) {
    const what = { skills: "skill", knowledge: "collection", integrations: "integration" }[field];
    const found = choose(catalog[field], name, among(before?.[field]), () => true);
    return only(source.foreign ? source.note : source.problem, [field, index], what, name, found);
  }

  const unseen = <T extends { id: string }>(list: Named[], held: T[] = []) =>
    held.filter(({ id }) => !list.some((one) => one.id === id));

  function attached(field: "skills" | "knowledge") {
    const ids = new Set(file[field].flatMap((name, index) => libraryId(field, name, index) ?? []));
    return [...[...ids].map((id) => ({ id })), ...unseen(catalog[field], before?.[field])];
  }

  const agents = subagents.flatMap(({ name, version }, index) => {
    if (subagents.slice(0, index).some((earlier) => sameName(earlier.name, name))) {
      source.problem(["subagents", index], `"${name}" is listed twice. Remove one.`);
      return [];
    }
    const id = agentId(["subagents", index], name);
    return id ? { id, ...(version && { version }) } : [];
  });
  const stages = file.chain?.stages.map(({ name, steps }, stage) => ({
    name,
    steps: steps.flatMap(({ agent, ...step }, index) => {
      const id = agentId(["chain", "stages", stage, "steps", index, "agent"], agent);
      return id ? { agentId: id, ...step } : [];
    }),
  }));
  const integrations = file.integrations.flatMap(
    ({ name, tools, connection }, index): AgentConfig["integrations"] => {
      const id = libraryId("integrations", name, index);
      const held = before?.integrations.find((one) => one.id === id)?.connection;
      const kept = held && "id" in held ? held : { use: "default" as const };
      return id ? [{ id, tools, connection: connection ? { use: connection } : kept }] : [];
    },
  );
  return {
    ...file,
    instructions: instructionsOf(context, file.instructions),
    model: modelOf(context, "model", { ...file, subagents }),
    fallbackModel: modelOf(context, "fallbackModel", { ...file, subagents }),
    chain: stages ? { stages } : null,
    delegation: { ...file.delegation, agents },
    integrations: [...integrations, ...unseen(catalog.integrations, before?.integrations)],
    skills: attached("skills"),
    knowledge: attached("knowledge"),
  };
}
