"use client";

export function SentRequest(_props: { attemptId: string }) {
  return null;
}
