"use client";

export function SaveAsRoutingTest(_props: { runId: string; agentId: string }) {
  return null;
}
