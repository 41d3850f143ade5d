"use client";

export function RetryFailed(_props: { runId: string; latest: boolean }) {
  return null;
}
