import { oneLine } from "../remote/output.ts";
import type { Check } from "./examine.ts";
import { type Finding, type Outcome, worstOf } from "./finding.ts";

const MARK_WIDTH = "  warning  ".length;

function linesOf({ outcome, text, cause, mend }: Finding): string[] {
  const more = [cause && `Cause: ${cause}`, mend && `Mend: ${mend}`].flatMap((line) => line || []);
  return [
    `  ${outcome}`.padEnd(MARK_WIDTH) + oneLine(text),
    ...more.map((line) => " ".repeat(MARK_WIDTH) + oneLine(line)),
  ];
}

function verdict(checks: Check[]): string {
  if (worstOf(checks) === "ok") return "All is well.";
  const named = (label: string, wanted: Outcome) => {
    const names = checks.filter(({ outcome }) => outcome === wanted).map(({ name }) => name);
    return names.length > 0 ? `${label}: ${names.join(", ")}.` : "";
  };
  const failures = named("Failed", "failed") || "Nothing failed.";
  return `${failures} ${named("Warnings", "warning")}`.trim();
}

export function describe(checks: Check[]): string {
  const sections = checks.map(({ name, findings }) =>
    [name.charAt(0).toUpperCase() + name.slice(1), ...findings.flatMap(linesOf)].join("\n"),
  );
  return [...sections, verdict(checks)].join("\n\n");
}
