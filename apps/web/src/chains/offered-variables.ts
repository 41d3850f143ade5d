import {
  type Chain,
  type ChainStep,
  chainKey,
  type JsonObject,
  sourceOf,
  stepProblems,
  variablesOf,
  writeVariable,
} from "@retinue/contracts";
import { schemaFields } from "./edit-chain.ts";

/** `outputOf` is undefined for an agent whose schema is not known here. */
export type Schemas = { input: JsonObject | null; outputOf(agentId: string): JsonObject | null | undefined };

type Offer = { label: string; variable: string };

function fieldsUnder(path: string[], schema: JsonObject | null | undefined, whose: string): Offer[] {
  return schemaFields(schema).map(({ name, required }) => ({
    label: `${whose}: ${name}`,
    variable: writeVariable([...path, name], !required),
  }));
}

/** All that a prompt in the stage `at` can use. */
export function offeredVariables({ stages }: Chain, at: number, schemas: Schemas): Offer[] {
  const earlier = stages.slice(0, at).flatMap(({ name, steps }, index) => {
    const stage = ["stages", chainKey(name, index)];
    const ofSteps = steps.flatMap((step, number) => {
      const path = [...stage, chainKey(step.name, number)];
      const label = steps.length > 1 ? `${name}, ${step.name ?? number + 1}` : name;
      return [
        ...(steps.length > 1 ? [{ label, variable: writeVariable(path) }] : []),
        ...fieldsUnder([...path, "output"], schemas.outputOf(step.agentId), label),
      ];
    });
    return [{ label: name, variable: writeVariable(stage) }, ...ofSteps];
  });
  return [
    { label: "The message", variable: "{{message}}" },
    ...(schemas.input ? [{ label: "The whole input", variable: "{{input}}" }] : []),
    ...fieldsUnder(["input"], schemas.input, "Input"),
    ...(at > 0 ? [{ label: "The previous stage", variable: "{{previous}}" }] : []),
    ...earlier,
  ];
}

function lacks(schema: JsonObject, [field]: string[]): boolean {
  const names = schemaFields(schema).map(({ name }) => name);
  return field !== undefined && names.length > 0 && !names.includes(field);
}

/** What the engine would refuse at once, and what the schemas show that it would miss later. */
export function problemsOf(chain: Chain, at: number, step: ChainStep, schemas: Schemas): string[] {
  const unfit = variablesOf(step).flatMap((variable) => {
    const source = sourceOf(chain, at, variable);
    if (typeof source === "string" || source.from === "message" || source.from === "text") return [];
    const [schema, what] =
      source.from === "input"
        ? [schemas.input, "This chain's input schema"]
        : [
            schemas.outputOf(chain.stages[source.stage]?.steps[source.step]?.agentId ?? ""),
            "That agent's output schema",
          ];
    if (schema === null) return [`${variable.written}: ${what} is not set.`];
    return schema && lacks(schema, source.fields) ? [`${variable.written}: ${what} has no such field.`] : [];
  });
  return [...stepProblems(chain, at, step), ...new Set(unfit)];
}
