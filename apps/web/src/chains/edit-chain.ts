import {
  CHAIN_LIMITS,
  type Chain,
  type ChainStage,
  type ChainStep,
  chainKey,
  JsonObject,
  replaceVariables,
  writeVariable,
} from "@retinue/contracts";

type Named = { name?: string | undefined };
type Picked = { id: string; name: string };

/** The fields that a JSON Schema names at its top. */
export function schemaFields(schema: JsonObject | null | undefined): { name: string; required: boolean }[] {
  const required = Array.isArray(schema?.required) ? schema.required : [];
  const names = Object.keys(JsonObject.safeParse(schema?.properties).data ?? {});
  return names.map((name) => ({ name, required: required.includes(name) }));
}

export function isTaken(name: string, all: Named[], except = -1): boolean {
  return all.some(
    (other, index) => index !== except && chainKey(other.name, index) === chainKey(name, except),
  );
}

function freeName(wanted: string, all: Named[], except = -1): string {
  const stem = wanted.slice(0, CHAIN_LIMITS.nameChars - 3);
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem} ${number}`;
    // After a stage, that word means its structured output.
    if (!isTaken(name, all, except) && chainKey(name, 0) !== "output") return name;
  }
}

/** What has no name goes by its number, so it takes that as its name before anything moves. */
function named(chain: Chain): Chain {
  const name = (item: Named, index: number) =>
    chainKey(item.name, -1) === chainKey("", -1) ? String(index + 1) : (item.name ?? "");
  return {
    stages: chain.stages.map((stage, at) => ({
      name: name(stage, at),
      steps: stage.steps.map((step, index) => ({ ...step, name: name(step, index) })),
    })),
  };
}

/** Points every variable under the path `from` at `to` instead. */
function repoint(chain: Chain, from: string[], to: string[]): Chain {
  const rewriteIn = (at: number) => (text: string) =>
    replaceVariables(text, ({ written, path, optional }) => {
      const isPrevious = path[0] === "previous" && from.length > 2;
      const full = isPrevious
        ? ["stages", chainKey(chain.stages[at - 1]?.name, at - 1), ...path.slice(1)]
        : path;
      if (!from.every((key, index) => chainKey(full[index], -1) === key)) return written;
      const start = isPrevious ? ["previous", ...to.slice(2)] : to;
      return writeVariable([...start, ...full.slice(from.length)], optional);
    });
  const stages = chain.stages.map((stage, at) => {
    const rewrite = rewriteIn(at);
    const steps = stage.steps.map(({ input, ...step }) => ({
      ...step,
      prompt: rewrite(step.prompt),
      ...(input && {
        input: Object.fromEntries(Object.entries(input).map(([field, text]) => [field, rewrite(text)])),
      }),
    }));
    return { ...stage, steps };
  });
  return { stages };
}

function withStages(chain: Chain, change: (stages: ChainStage[]) => ChainStage[]): Chain {
  return { stages: change(named(chain).stages) };
}

export function withSteps(chain: Chain, at: number, change: (steps: ChainStep[]) => ChainStep[]): Chain {
  return withStages(chain, (stages) =>
    stages.map((stage, index) => (index === at ? { ...stage, steps: change(stage.steps) } : stage)),
  );
}

export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

export function newStep(
  agent: Picked,
  at: number,
  takesInput: boolean,
  siblings: ChainStep[] = [],
): ChainStep {
  const request = takesInput ? "{{message}}\n\n{{input?}}" : "{{message}}";
  const prompt = at === 0 ? request : `The request:\n${request}\n\nThe work so far:\n{{previous}}`;
  return { agentId: agent.id, name: freeName(agent.name, siblings), prompt };
}

export function insertStage(chain: Chain, at: number, { name, steps }: ChainStage): Chain {
  return withStages(chain, (stages) => stages.toSpliced(at, 0, { name: freeName(name, stages), steps }));
}

export const removeStage = (chain: Chain, at: number) =>
  withStages(chain, (stages) => stages.toSpliced(at, 1));

export const moveStage = (chain: Chain, from: number, to: number) =>
  withStages(chain, (stages) => moved(stages, from, to));

export function renameStage(chain: Chain, at: number, name: string): Chain {
  const from = ["stages", chainKey(chain.stages[at]?.name, at)];
  return withStages(repoint(chain, from, ["stages", chainKey(name, at)]), (stages) =>
    stages.map((stage, index) => (index === at ? { ...stage, name } : stage)),
  );
}

/** The step takes its new agent's name, and drops the input that was meant for the old one. */
export function changeAgent(chain: Chain, at: number, index: number, agent: Picked): Chain {
  const { name: stageName, steps = [] } = chain.stages[at] ?? {};
  const name = freeName(agent.name, steps, index);
  const stage = ["stages", chainKey(stageName, at)];
  const from = [...stage, chainKey(steps[index]?.name, index)];
  return withSteps(repoint(chain, from, [...stage, chainKey(name, index)]), at, (all) =>
    all.map((step, other) => (other === index ? { agentId: agent.id, name, prompt: step.prompt } : step)),
  );
}
