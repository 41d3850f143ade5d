import type { ActivityGroup, ActivityReport } from "@retinue/contracts";
import { useAddressState } from "../ui/address-state.ts";
import { formatCost, formatSpan } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Bars, type Series } from "../usage/bars.tsx";
import { FiguresTable } from "./figures-table.tsx";
import { COUNTERPART, figuresInWords } from "./words.ts";

type Measure = {
  value: string;
  label: string;
  series: Series<ActivityGroup>[];
  format?(amount: number): string;
};

function bar(name: string, figure: Exclude<keyof ActivityGroup, "id" | "name">, colour = "primary") {
  return { name, colour: `var(--color-${colour})`, amountOf: (group: ActivityGroup) => group[figure] };
}

const CALLS: Measure = { value: "calls", label: "Calls", series: [bar("Calls", "calls")] };
const MEASURES: Measure[] = [
  CALLS,
  { value: "failures", label: "Failures", series: [bar("Failures", "failures", "danger")] },
  {
    value: "time",
    label: "Time",
    series: [bar("p50", "p50Ms"), bar("p95", "p95Ms", "muted-foreground")],
    format: formatSpan,
  },
  { value: "cost", label: "Cost", series: [bar("Cost", "costUsd")], format: formatCost },
];
const THUMBS: Measure = {
  value: "thumbs",
  label: "Thumbs",
  series: [bar("Up", "thumbsUp", "success"), bar("Down", "thumbsDown", "danger")],
};

export function Charts({
  report,
  direction,
}: {
  report: ActivityReport;
  direction: keyof typeof COUNTERPART;
}) {
  const [chosen, choose] = useAddressState("measure");
  const rated = direction === "received";
  const measures = rated ? [...MEASURES, THUMBS] : MEASURES;
  const { value, label, series, format } = measures.find((measure) => measure.value === chosen) ?? CALLS;
  const chart = {
    series,
    format,
    ofCost: value === "cost",
    details: (group: ActivityGroup) => figuresInWords(group),
  };
  const amountOf = (group: ActivityGroup) => series.at(-1)?.amountOf(group) ?? 0;
  const ranked = report.byCounterpart.toSorted((a, b) => amountOf(b) - amountOf(a));
  const counterpart = COUNTERPART[direction].toLowerCase();
  return (
    <>
      <Section
        title="By day"
        action={<Segmented label="What the charts show" value={value} options={measures} onChange={choose} />}
      >
        <Bars {...chart} days label={`${label} by day`} groups={report.byDay} />
      </Section>
      <Section title={`By ${counterpart}`}>
        <Bars {...chart} label={`${label} by ${counterpart}`} groups={ranked} />
        <FiguresTable heading={COUNTERPART[direction]} groups={ranked} />
      </Section>
      <Section
        title="By version"
        description={rated ? undefined : "The version of this agent that made the calls."}
      >
        <Bars {...chart} label={`${label} by version`} groups={report.byVersion} />
        <FiguresTable heading="Version" groups={report.byVersion} withThumbs={rated} />
      </Section>
    </>
  );
}
