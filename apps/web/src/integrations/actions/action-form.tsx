"use client";

import { Action, ActionMethod, PATH_PLACEHOLDER } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { FormActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../../ui/form.tsx";
import { Input, Select, Textarea } from "../../ui/input.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Switch } from "../../ui/switch.tsx";
import { useRows } from "../use-rows.ts";
import { blankParameter, ParameterRows } from "./parameter-rows.tsx";

const BLANK: Action = { ...Action.parse({ name: "blank", method: "GET", path: "/" }), name: "", path: "" };

const placeholdersOf = (path: string) =>
  [...path.matchAll(PATH_PLACEHOLDER)].flatMap(([, name]) => name ?? []);

type ActionFormProps = {
  /** The action to change. Without it, the form adds one. */
  action?: Action | undefined;
  onCancel(): void;
  onSave(action: Action): Promise<unknown>;
};

export function ActionForm({ action, onCancel, onSave }: ActionFormProps) {
  const [typed, setTyped] = useState(action ?? BLANK);
  const parameters = useRows(typed.parameters);
  const [errors, setErrors] = useState<FieldErrors>({});
  const save = useMutation({ mutationFn: (checked: Action) => onSave(checked) });
  const change = (changed: Partial<Action>) => setTyped({ ...typed, ...changed });
  const onlyReads = typed.method === "GET" || typed.method === "HEAD";
  const hasBody = parameters.values.some((parameter) => parameter.in === "body");

  /** The path's parameters follow its placeholders. One that is being renamed keeps its description. */
  function changePath(path: string) {
    change({ path });
    const names = [...new Set(placeholdersOf(path))];
    const inPath = parameters.rows.filter(({ value }) => value.in === "path");
    const missing = names.filter((name) => !inPath.some(({ value }) => value.name === name));
    for (const { key, value } of inPath.filter((row) => !names.includes(row.value.name))) {
      const name = missing.shift();
      if (name) parameters.set(key, { ...value, name });
      else if (!value.description) parameters.remove(key);
    }
    for (const name of missing) parameters.add(blankParameter("path", name), { focus: false });
  }

  function submit() {
    const { data, error } = Action.safeParse({
      ...typed,
      parameters: parameters.values,
      ...(!hasBody && { wholeBody: false, contentType: undefined }),
    });
    setErrors(fieldErrors(error));
    if (data) save.mutate(data);
  }

  return (
    <Form onSubmit={submit}>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field
          label="Name"
          error={errors.name}
          hint={action && typed.name !== action.name && "Agents that have it must choose it again."}
        >
          <Input
            autoFocus
            spellCheck={false}
            maxLength={200}
            placeholder="get_order"
            value={typed.name}
            onChange={({ target }) => change({ name: target.value })}
          />
        </Field>
        <Field label="Title in the chat" error={errors.title}>
          <Input
            maxLength={200}
            placeholder="Optional: Look up an order"
            value={typed.title}
            onChange={({ target }) => change({ title: target.value })}
          />
        </Field>
      </div>
      <Field
        label="Description"
        error={errors.description}
        hint="Agents decide by it when to use the action."
      >
        <Textarea
          maxLength={2000}
          className="max-h-40"
          value={typed.description}
          onChange={({ target }) => change({ description: target.value })}
        />
      </Field>
      <div className="grid grid-cols-[7rem_1fr] items-start gap-3">
        <Field label="Method" error={errors.method}>
          <Select
            value={typed.method}
            // A mark that was true of a GET must not let a DELETE pass unasked.
            onChange={({ target }) => change({ method: ActionMethod.parse(target.value), readOnly: null })}
          >
            {ActionMethod.options.map((method) => (
              <option key={method}>{method}</option>
            ))}
          </Select>
        </Field>
        <Field label="Path" error={errors.path} hint="The agent fills in each {name}.">
          <Input
            spellCheck={false}
            autoCapitalize="none"
            placeholder="/orders/{id}"
            value={typed.path}
            onChange={({ target }) => changePath(target.value)}
          />
        </Field>
      </div>
      <ParameterRows list={parameters} errors={errors} usualPlace={onlyReads ? "query" : "body"} />
      {hasBody && (
        <>
          <Field inline label="Body type" error={errors.contentType}>
            <div className="w-52 sm:w-64">
              <Input
                spellCheck={false}
                value={typed.contentType}
                onChange={({ target }) => change({ contentType: target.value.trim() })}
              />
            </div>
          </Field>
          <Field
            inline
            label="One parameter is the whole body"
            hint="Otherwise each one is a field of the body."
            error={errors.wholeBody}
          >
            <Switch checked={typed.wholeBody} onCheckedChange={(wholeBody) => change({ wholeBody })} />
          </Field>
        </>
      )}
      <Field inline label="Read-only" hint="It changes nothing, so agents use it without asking.">
        <Switch checked={typed.readOnly ?? onlyReads} onCheckedChange={(readOnly) => change({ readOnly })} />
      </Field>
      {errors.parameters && <Notice tone="danger">{errors.parameters}</Notice>}
      {save.error && <ErrorNotice error={save.error} />}
      <FormActions onCancel={onCancel} loading={save.isPending}>
        {action ? "Save" : "Add action"}
      </FormActions>
    </Form>
  );
}
