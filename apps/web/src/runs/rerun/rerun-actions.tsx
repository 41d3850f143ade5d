"use client";

export function RerunActions(_props: { runId: string }) {
  return null;
}
