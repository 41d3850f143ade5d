"use client";

export function RunDetail(_props: {
  runId: string;
  stepId: string | null;
  lastEventId: number;
  onSelect(runId: string, stepId?: string): void;
}) {
  return null;
}
