import { ActionParameter } from "@retinue/contracts";
import { Plus, X } from "lucide-react";
import { Button, IconButton } from "../../ui/button.tsx";
import type { FieldErrors } from "../../ui/form.tsx";
import { Input, Select } from "../../ui/input.tsx";
import type { RowList } from "../use-rows.ts";

const Place = ActionParameter.shape.in;
const Type = ActionParameter.shape.type;

const PLACES: Record<ActionParameter["in"], string> = {
  path: "In the path",
  query: "In the query",
  header: "As a header",
  body: "In the body",
};

const TYPES: Record<ActionParameter["type"], string> = {
  string: "Text",
  number: "Number",
  integer: "Whole number",
  boolean: "Yes or no",
  array: "List",
  object: "Object",
};

export function blankParameter(place: ActionParameter["in"], name = ""): ActionParameter {
  return { name, in: place, type: "string", description: "", required: place === "path" };
}

type ParameterRowsProps = {
  list: RowList<ActionParameter>;
  errors: FieldErrors;
  /** Where a new parameter goes. */
  usualPlace: ActionParameter["in"];
};

export function ParameterRows({ list, errors, usualPlace }: ParameterRowsProps) {
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium">Parameters</legend>
      {list.rows.map(({ key, value, isNew }, index) => {
        const change = (changed: Partial<ActionParameter>) => list.set(key, { ...value, ...changed });
        const error = errors[`parameters.${index}.name`];
        return (
          <fieldset
            key={key}
            aria-label={`Parameter ${index + 1}`}
            className="grid min-w-0 grid-cols-2 gap-2 rounded-lg border bg-sidebar/60 p-2 sm:grid-cols-3"
          >
            <Input
              aria-label="Parameter name"
              aria-invalid={error ? true : undefined}
              placeholder="Name"
              className="max-sm:col-span-2"
              autoFocus={isNew}
              spellCheck={false}
              maxLength={200}
              value={value.name}
              onChange={({ target }) => change({ name: target.value })}
            />
            <Select
              aria-label="Place"
              value={value.in}
              onChange={({ target }) => change({ in: Place.parse(target.value), style: undefined })}
            >
              <Options labels={PLACES} />
            </Select>
            <Select
              aria-label="Type"
              value={value.type}
              onChange={({ target }) => change({ type: Type.parse(target.value), schema: undefined })}
            >
              <Options labels={TYPES} />
            </Select>
            <Input
              aria-label="What it is"
              placeholder="What it is, for the agent"
              className="col-span-2"
              maxLength={1000}
              value={value.description}
              onChange={({ target }) => change({ description: target.value })}
            />
            <div className="flex items-center justify-between pl-1 max-sm:col-span-2">
              <label className="flex items-center gap-2 has-disabled:opacity-60">
                <input
                  type="checkbox"
                  className="size-3.5 accent-primary"
                  disabled={value.in === "path"}
                  checked={value.required || value.in === "path"}
                  onChange={({ target }) => change({ required: target.checked })}
                />
                Required
              </label>
              <IconButton size="sm" label={`Remove parameter ${index + 1}`} onClick={() => list.remove(key)}>
                <X />
              </IconButton>
            </div>
            {error && (
              <p role="alert" className="col-span-full text-danger text-xs wrap-anywhere">
                {error}
              </p>
            )}
          </fieldset>
        );
      })}
      <Button size="sm" className="self-start" onClick={() => list.add(blankParameter(usualPlace))}>
        <Plus /> Parameter
      </Button>
    </fieldset>
  );
}

function Options({ labels }: { labels: Record<string, string> }) {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
