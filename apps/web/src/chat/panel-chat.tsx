"use client";

import type { ReactNode } from "react";

export function PanelChat(_props: {
  chatId: string | null;
  create(): Promise<string>;
  onStarted(chatId: string): void;
  beforeSend?(): Promise<void>;
  placeholder: string;
  empty: ReactNode;
  aboveComposer?: ReactNode;
  starters?: string[];
}) {
  return null;
}
