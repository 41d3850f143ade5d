"use client";

export function ExportMenu(_props: { runId: string }) {
  return null;
}
