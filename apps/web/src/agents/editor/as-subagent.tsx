"use client";

import { Fold, Rows, Section } from "../../ui/section.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { hasErrorIn, SchemaSetting, SwitchSetting, summarise } from "./draft-fields.tsx";

export function AsSubagent({ draft }: { draft: Draft }) {
  const { inputSchema, outputSchema, chain } = draft.agent;
  return (
    <Section title="Working for other agents">
      <Rows>
        <SwitchSetting
          draft={draft}
          name="callable"
          hint={
            chain
              ? "Only the agent that a person chats with can start a chain. A subagent, a clone or another chain's stage cannot."
              : "They see its name, description and tools, never its instructions."
          }
        />
        {!chain && (
          <SwitchSetting
            draft={draft}
            name="askAsSubagent"
            hint="Otherwise it assumes sensibly, and says what it assumed."
          />
        )}
        <Fold
          title="Structured input and output"
          summary={summarise([inputSchema && "Input", outputSchema && "Output"], "Plain text")}
          hasError={hasErrorIn(draft, "inputSchema", "outputSchema")}
        >
          <SchemaSetting
            draft={draft}
            name="inputSchema"
            hint={`A JSON Schema. ${chain ? "Prompts can use its fields as variables." : "What a calling agent passes is checked against it."}`}
            example='{ "type": "object", "properties": { "month": { "type": "string" } } }'
          />
          <SchemaSetting
            draft={draft}
            name="outputSchema"
            hint={`A JSON Schema. ${chain ? "The last stage's structured output has to fit it." : "The calling agent gets the answer as data of this shape."}`}
            example='{ "type": "object", "properties": { "total": { "type": "number" } } }'
          />
        </Fold>
      </Rows>
    </Section>
  );
}
