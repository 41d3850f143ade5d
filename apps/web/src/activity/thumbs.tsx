"use client";

export function Thumbs(_props: { runId: string }) {
  return null;
}
