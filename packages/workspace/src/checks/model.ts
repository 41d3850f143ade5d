import type { AgentConfig, CheckFix, SetUpCheck } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { defaultModel } from "../providers/default-model.ts";
import { findProvider, modelRefusal } from "../providers/resolution.ts";
import { open, problem } from "./check.ts";

const OPEN_MODELS = open("Open Models", "/models");

export async function modelChecks(actor: Actor, config: AgentConfig): Promise<SetUpCheck[]> {
  const checks: SetUpCheck[] = [];
  const model = config.model ?? (await defaultModel(actor));
  if (!model) {
    const message =
      "This agent has no model to run on. Connect or choose one under Models, or have the operator set RETINUE_MODEL.";
    checks.push(problem("no_model", message, { fixes: [OPEN_MODELS] }));
  } else if (await modelRefusal(actor, model)) {
    const message = `${model.name} is no longer allowed, or its provider was removed. Choose another model.`;
    const fix: CheckFix = config.model ? { do: "clear", field: "model" } : OPEN_MODELS;
    checks.push(problem("no_model", message, { fixes: [fix] }));
  } else if (config.budget.costUsd !== null) {
    const provider = await findProvider(actor, model.providerId);
    if (!provider?.models.find(({ name }) => name === model.name)?.price) {
      const message = `${model.name} has no price, so it counts nothing toward the cost budget. Price it under Models, or set a budget in tokens.`;
      checks.push(problem("unpriced_model", message, { fixes: [OPEN_MODELS] }));
    }
  }
  if (config.fallbackModel && (await modelRefusal(actor, config.fallbackModel))) {
    const message = `${config.fallbackModel.name} is no longer allowed, or its provider was removed. Choose another fallback model.`;
    checks.push(problem("no_fallback_model", message, { fixes: [{ do: "clear", field: "fallbackModel" }] }));
  }
  return checks;
}
