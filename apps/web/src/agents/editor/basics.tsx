"use client";

import { WriteForMe } from "../../builder/write-for-me.tsx";
import { Field } from "../../ui/field.tsx";
import { Input, Textarea } from "../../ui/input.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { InstructionsField } from "../instructions/instructions-field.tsx";
import { NoDescription } from "../no-description.tsx";
import { IconPicker } from "./icon-picker.tsx";

const BESIDE_LABEL = "absolute -top-1 right-0";

export function Basics({ draft }: { draft: Draft }) {
  const { agent, saver, errors, texts } = draft;
  const bind = (name: "name" | "description") => ({
    value: texts.get(name) ?? agent[name],
    onChange: ({ target }: { target: { value: string } }) => saver.type(name, target.value),
  });
  const hardToRoute = agent.callable && agent.description.trim() === "";
  const { mode, agents } = agent.delegation;
  const hasSubagents = mode === "any" || (mode === "selected" && agents.length > 0);
  return (
    <div className="flex flex-col gap-5">
      <div className="flex items-start gap-3">
        <IconPicker icon={agent.icon} onChange={(icon) => saver.set("icon", icon)} />
        <Field label="Name" className="flex-1" error={errors.get("name") ?? errors.get("icon")}>
          <Input autoComplete="off" className="font-medium" {...bind("name")} />
        </Field>
      </div>
      <div className="relative">
        <Field
          label="Description"
          error={errors.get("description")}
          hint={hardToRoute ? <NoDescription /> : "Other agents read this to decide when to hand it work."}
        >
          <Textarea
            rows={1}
            className="max-h-40 min-h-8 resize-none"
            placeholder="What it does, and when to call on it"
            {...bind("description")}
          />
        </Field>
        <div className={BESIDE_LABEL}>
          <WriteForMe draft={draft} what="description" />
        </div>
      </div>
      {!agent.chain && (
        <div className="relative">
          <InstructionsField draft={draft} />
          {hasSubagents && (
            <div className={BESIDE_LABEL}>
              <WriteForMe draft={draft} what="delegation" />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
