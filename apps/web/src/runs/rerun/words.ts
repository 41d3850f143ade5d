import type { RunKind, RunStatus } from "@retinue/contracts";

export const comparisonPath = (runId: string) => `/runs/${runId}/comparison`;

export const versionWords = (version: number) => (version < 0 ? "Draft" : `Version ${version}`);

/** A helper has its agent's tools and model, and none of its instructions. */
export const followsInstructions = (kind: RunKind) => kind !== "worker" && kind !== "researcher";

export const STATUS_LOOKS = {
  queued: { label: "Queued", tone: "neutral" },
  running: { label: "Working", tone: "accent" },
  waiting: { label: "Waiting", tone: "warning" },
  completed: { label: "Done", tone: "success" },
  error: { label: "Failed", tone: "danger" },
  timeout: { label: "Timed out", tone: "danger" },
  cancelled: { label: "Stopped", tone: "neutral" },
} as const satisfies Record<RunStatus, object>;
