export const FREQUENCIES = [
  { value: "hour", label: "Every hour" },
  { value: "day", label: "Every day" },
  { value: "weekday", label: "Every weekday" },
  { value: "week", label: "Every week" },
  { value: "month", label: "Every month" },
  { value: "custom", label: "Custom (cron)" },
] as const;

/** A schedule as the form holds it. Each frequency reads its own parts, so switching loses nothing. */
export type Repeat = {
  every: (typeof FREQUENCIES)[number]["value"];
  minute: number;
  /** "09:00", or "" while it is being typed. */
  time: string;
  /** Sunday is 0. */
  weekdays: number[];
  monthDay: string;
  custom: string;
};

export const LAST_DAY = "L";
/** Later days would skip the months that lack them. */
export const DAYS_OF_EVERY_MONTH = 28;

export const FIRST_REPEAT: Repeat = {
  every: "day",
  minute: 0,
  time: "09:00",
  weekdays: [1],
  monthDay: "1",
  custom: "",
};

/** Empty while a part is missing. */
export function cronOf({ every, minute, time, weekdays, monthDay, custom }: Repeat): string {
  if (every === "custom") return custom.trim();
  if (every === "hour") return `${minute} * * * *`;
  if (time === "" || (every === "week" && weekdays.length === 0)) return "";
  const days = {
    day: "* * *",
    weekday: "* * 1-5",
    week: `* * ${weekdays.toSorted().join(",")}`,
    month: `${monthDay} * *`,
  };
  return `${Number(time.slice(3, 5))} ${Number(time.slice(0, 2))} ${days[every]}`;
}

/** The choices that write exactly this expression, or else the expression itself. */
export function repeatOf(cron: string): Repeat {
  const [minute = "", hour = "", day = "", , weekday = ""] = cron.split(" ");
  const time = `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}`;
  const isOffered = day === LAST_DAY || (/^[1-9]\d?$/.test(day) && Number(day) <= DAYS_OF_EVERY_MONTH);
  const parts = {
    ...FIRST_REPEAT,
    ...(/^[0-5]?\d$/.test(minute) && { minute: Number(minute) }),
    ...(/^([01]\d|2[0-3]):[0-5]\d$/.test(time) && { time }),
    ...(/^[0-6](,[0-6])*$/.test(weekday) && { weekdays: weekday.split(",").map(Number) }),
    ...(isOffered && { monthDay: day }),
    custom: cron,
  };
  const fitting = FREQUENCIES.find(({ value }) => cronOf({ ...parts, every: value }) === cron);
  return { ...parts, every: fitting?.value ?? "custom" };
}
