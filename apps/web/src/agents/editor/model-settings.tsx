"use client";

import { LIMITS, ModelSettings } from "@retinue/contracts";
import { useMe } from "../../api/me.ts";
import { ModelSelect, modelLabel } from "../../models/model-select.tsx";
import { useProviders } from "../../models/providers.ts";
import { Select } from "../../ui/input.tsx";
import { Link } from "../../ui/link.tsx";
import { formatNumber } from "../../ui/number-text.ts";
import { Fold, Rows } from "../../ui/section.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { hasErrorIn, NumberSetting, Setting, summarise } from "./draft-fields.tsx";

export function ModelRows({ draft }: { draft: Draft }) {
  const { agent, saver } = draft;
  const { defaultModel } = useMe().workspace;
  const { temperature, maxOutputTokens, reasoningEffort } = agent.modelSettings;
  const summary = summarise(
    [
      agent.fallbackModel && `Falls back to ${modelLabel(agent.fallbackModel.name)}`,
      temperature !== null && `Temperature ${temperature}`,
      maxOutputTokens !== null && `${formatNumber(maxOutputTokens)} tokens out`,
      reasoningEffort && `Reasoning ${reasoningEffort}`,
      agent.maxSteps !== LIMITS.defaultMaxSteps && `${agent.maxSteps} steps`,
    ],
    "Defaults",
  );
  return (
    <Rows>
      <Setting draft={draft} name="model" hint={<ModelHint draft={draft} />}>
        <ModelSelect
          value={agent.model}
          onChange={(model) => saver.set("model", model)}
          noneLabel={defaultModel ? `Default (${modelLabel(defaultModel.name)})` : "None"}
        />
      </Setting>
      <Fold
        title="Model settings"
        summary={summary}
        hasError={hasErrorIn(draft, "modelSettings", "maxSteps", "fallbackModel")}
      >
        <Setting draft={draft} name="fallbackModel" hint="Takes over when the model keeps failing.">
          <ModelSelect
            value={agent.fallbackModel}
            onChange={(model) => saver.set("fallbackModel", model)}
            noneLabel="None"
          />
        </Setting>
        <NumberSetting
          draft={draft}
          name="modelSettings.temperature"
          hint="From 0, the most predictable, to 2."
          placeholder="Model's own"
          min={0}
          max={2}
          decimal
        />
        <NumberSetting
          draft={draft}
          name="modelSettings.maxOutputTokens"
          hint="The most tokens in one reply."
          placeholder="Model's own"
          min={1}
        />
        <Setting
          draft={draft}
          name="modelSettings.reasoningEffort"
          hint="For models that think before they answer."
        >
          <Select
            className="w-32 sm:w-36"
            value={reasoningEffort ?? ""}
            onChange={({ target }) =>
              saver.set(
                "modelSettings.reasoningEffort",
                ModelSettings.shape.reasoningEffort.parse(target.value || null),
              )
            }
          >
            <option value="">Model's own</option>
            <option value="none">None</option>
            <option value="minimal">Minimal</option>
            <option value="low">Low</option>
            <option value="medium">Medium</option>
            <option value="high">High</option>
          </Select>
        </Setting>
        <NumberSetting
          draft={draft}
          name="maxSteps"
          hint="The most model calls for one task."
          placeholder={String(LIMITS.defaultMaxSteps)}
          empty={LIMITS.defaultMaxSteps}
          min={1}
          max={1000}
        />
      </Fold>
    </Rows>
  );
}

function ModelHint({ draft }: { draft: Draft }) {
  const { defaultModel } = useMe().workspace;
  const providers = useProviders().data;
  const model = draft.agent.model ?? defaultModel;
  const provider = providers?.find(({ id }) => id === model?.providerId);
  if (!providers || (provider && provider.kind !== "demo")) return "What this agent thinks with.";
  const lack = model ? "Its provider was removed." : "It has no model yet.";
  return (
    <span className="text-warning">
      {provider ? "The demo model only follows its script." : lack} Choose another, or{" "}
      <Link href="/models" className="underline">
        connect one
      </Link>
      .
    </span>
  );
}
