"use client";

export function ResumeChain(_props: { runId: string; latest: boolean }) {
  return null;
}
