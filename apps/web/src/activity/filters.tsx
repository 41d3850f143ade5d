import { type ActivityReport, EndStatus } from "@retinue/contracts";
import { phaseWords } from "../chat/subagents/phase.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Select } from "../ui/input.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { RangePicker } from "../usage/range-picker.tsx";
import { type Filtering, UNFILTERED } from "./use-filter.ts";
import { COUNTERPART, versionInWords } from "./words.ts";

type Option = [value: string, label: string];

const DIRECTIONS = [
  { value: "received", label: "Calls it received" },
  { value: "made", label: "Calls it made" },
] as const;
const STATUSES: Option[] = [
  ...EndStatus.options.map((status): Option => [status, phaseWords(status, "")]),
  ["live", "In progress"],
];
const THUMBS: Option[] = [
  ["up", "Thumbs up"],
  ["down", "Thumbs down"],
];
const TESTS: Option[] = [
  ["without", "Left out"],
  ["with", "Included"],
  ["only", "Only these"],
];

type FiltersProps = Filtering & { choices: ActivityReport["choices"] | undefined };

export function Filters({ filter, narrowed, change, choices }: FiltersProps) {
  const { direction, version } = filter;
  const counterpart = direction === "received" ? "caller" : "subagent";
  const versions = new Set([...(choices?.versions ?? []), ...(version === undefined ? [] : [version])]);
  const choice = (name: keyof typeof filter, label: string, options: Option[]) => (
    <Field label={label}>
      <Select value={filter[name] ?? ""} onChange={({ target }) => change({ [name]: target.value })}>
        {name !== "tests" && <option value="">Any</option>}
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </Select>
    </Field>
  );
  return (
    <div className="@container flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Segmented
          label="Which calls"
          value={direction}
          options={DIRECTIONS}
          onChange={(chosen) => change({ direction: chosen, caller: "", subagent: "", thumb: "" })}
        />
        {narrowed && (
          <Button size="sm" variant="ghost" onClick={() => change(UNFILTERED)}>
            Clear filters
          </Button>
        )}
      </div>
      <RangePicker range={filter} onChange={({ from, to }) => change({ from, to })} />
      <div className="grid @xl:auto-cols-fr @xl:grid-flow-col @max-xl:grid-cols-2 gap-2">
        {choice(
          counterpart,
          COUNTERPART[direction],
          choices?.counterparts.map(({ id, name }) => [id, name]) ?? [],
        )}
        {choice("status", "Status", STATUSES)}
        {choice(
          "version",
          "Version",
          [...versions].map((one) => [String(one), versionInWords(one)]),
        )}
        {direction === "received" && choice("thumb", "Thumbs", THUMBS)}
        {choice("tests", "Tests", TESTS)}
      </div>
    </div>
  );
}
