import { messageOf, TRIGGER_LIMITS } from "@retinue/contracts";
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ToggleGroup } from "radix-ui";
import { useEffect, useState } from "react";
import { queries } from "../../api/client.ts";
import { Field } from "../../ui/field.tsx";
import { Input, Select } from "../../ui/input.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { NextRuns } from "../next-runs.tsx";
import { cronOf, DAYS_OF_EVERY_MONTH, FREQUENCIES, LAST_DAY, type Repeat } from "./repeat.ts";
import { TimeZonePicker } from "./time-zone-picker.tsx";

const WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const TYPING_PAUSE_MS = 250;

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

export function missingPart({ every, time }: Repeat): string {
  if (every === "custom") return "Write an expression, such as 0 9 * * 1-5.";
  return time === "" ? "Enter a time." : "Choose at least one day.";
}

/** The server names the field for the sake of programs. */
export const problemOf = (error: Error) => messageOf(error).replace(/^cron: /, "");

type ScheduleFieldsProps = {
  repeat: Repeat;
  timeZone: string;
  onRepeat(repeat: Repeat): void;
  onTimeZone(timeZone: string): void;
};

export function ScheduleFields({ repeat, timeZone, onRepeat, onTimeZone }: ScheduleFieldsProps) {
  const change = (part: Partial<Repeat>) => onRepeat({ ...repeat, ...part });
  const { every } = repeat;

  function changeFrequency(chosen: string) {
    const frequency = FREQUENCIES.find(({ value }) => value === chosen);
    if (frequency) change({ every: frequency.value, custom: cronOf(repeat) });
  }

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-3 *:grow *:basis-32">
        <Field label="Repeat">
          <Select value={every} onChange={({ target }) => changeFrequency(target.value)}>
            {FREQUENCIES.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        {every === "month" && (
          <Field label="Day">
            <Select value={repeat.monthDay} onChange={({ target }) => change({ monthDay: target.value })}>
              {upTo(DAYS_OF_EVERY_MONTH).map((at) => (
                <option key={at}>{at + 1}</option>
              ))}
              <option value={LAST_DAY}>Last day</option>
            </Select>
          </Field>
        )}
        {every === "hour" && (
          <Field label="Minutes past the hour">
            <Select value={repeat.minute} onChange={({ target }) => change({ minute: Number(target.value) })}>
              {upTo(60).map((minute) => (
                <option key={minute}>{minute}</option>
              ))}
            </Select>
          </Field>
        )}
        {every !== "hour" && every !== "custom" && (
          <Field label="Time">
            <Input
              type="time"
              value={repeat.time}
              onChange={({ target }) => change({ time: target.value })}
            />
          </Field>
        )}
      </div>
      {every === "week" && (
        <ToggleGroup.Root
          type="multiple"
          aria-label="Days"
          value={repeat.weekdays.map(String)}
          onValueChange={(days) => change({ weekdays: days.map(Number) })}
          className="grid grid-cols-7 gap-1"
        >
          {WEEK.map((name, at) => (
            <ToggleGroup.Item
              key={name}
              value={String((at + 1) % WEEK.length)}
              aria-label={name}
              className="h-8 rounded-md border border-input bg-card font-medium text-muted-foreground text-xs aria-pressed:border-transparent aria-pressed:bg-primary aria-pressed:text-primary-foreground"
            >
              {name.slice(0, 3)}
            </ToggleGroup.Item>
          ))}
        </ToggleGroup.Root>
      )}
      {every === "custom" && (
        <Field
          label="Expression"
          hint={`Minute, hour, day of the month, month, day of the week. Runs must be ${TRIGGER_LIMITS.leastIntervalMinutes} minutes apart or more.`}
        >
          <Input
            className="font-mono"
            placeholder="*/30 9-17 * * 1-5"
            autoCapitalize="off"
            spellCheck={false}
            value={repeat.custom}
            onChange={({ target }) => change({ custom: target.value })}
          />
        </Field>
      )}
      <Field label="Time zone">
        <TimeZonePicker value={timeZone} onChange={onTimeZone} />
      </Field>
      <Preview repeat={repeat} timeZone={timeZone} />
    </div>
  );
}

/** The server works the times out, so that what is shown is what will happen. */
function Preview({ repeat, timeZone }: { repeat: Repeat; timeZone: string }) {
  const typed = cronOf(repeat);
  const [cron, setCron] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setCron(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { data, error, isPlaceholderData } = useQuery(
    queries.triggers.preview.queryOptions({
      input: cron ? { cron, timeZone } : skipToken,
      placeholderData: keepPreviousData,
    }),
  );
  const problem = typed === "" ? missingPart(repeat) : error && problemOf(error);
  const outdated = !problem && (isPlaceholderData || cron !== typed);
  return (
    <div
      role="status"
      aria-label="Schedule"
      aria-busy={outdated}
      className={clsx("min-h-40 rounded-lg border bg-muted/60 px-3 py-2.5", outdated && "opacity-60")}
    >
      {problem && <p className="text-danger wrap-anywhere">{problem}</p>}
      {!problem && (data ? <NextRuns {...data} timeZone={timeZone} /> : <Skeleton className="h-32" />)}
    </div>
  );
}
