import { Counter, Histogram, Registry } from "prom-client";
import type { LiveRun } from "../chat/state.ts";
import { type EndedAttempt, errorOfAttempt, errorOfRun } from "./endings.ts";
import type { QueueWait } from "./queue-waits.ts";

export const kindOf = (kind: string) => (kind === "root" ? "root" : "subagent");

/** Every label comes from a closed list. Models, agents and providers are named by tenants, so none is a label. */
export class Instruments {
  readonly registry = new Registry();

  readonly #queueWait = new Histogram({
    name: "retinue_queue_wait_seconds",
    help: "How long runs waited for a place under the caps, or for a worker.",
    labelNames: ["waiting_for"],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300],
    registers: [this.registry],
  });
  readonly #runs = new Counter({
    name: "retinue_runs_total",
    help: "Runs that ended.",
    labelNames: ["kind", "status"],
    registers: [this.registry],
  });
  readonly #runErrors = new Counter({
    name: "retinue_run_errors_total",
    help: "Runs that failed or ran out of time.",
    labelNames: ["reason"],
    registers: [this.registry],
  });
  readonly #runDuration = new Histogram({
    name: "retinue_run_duration_seconds",
    help: "From a run's creation to its end, waits included.",
    labelNames: ["kind"],
    buckets: [0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900, 3600],
    registers: [this.registry],
  });
  readonly #modelDuration = new Histogram({
    name: "retinue_model_request_duration_seconds",
    help: "How long requests to models took, to their last token.",
    labelNames: ["provider", "outcome"],
    buckets: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40, 80, 160, 320],
    registers: [this.registry],
  });
  readonly #modelErrors = new Counter({
    name: "retinue_model_errors_total",
    help: "Requests to models that failed, or were lost with their worker.",
    labelNames: ["provider", "code"],
    registers: [this.registry],
  });
  readonly #tokens = new Counter({
    name: "retinue_model_tokens_total",
    help: "Tokens, as the ledger counts them.",
    labelNames: ["provider", "type"],
    registers: [this.registry],
  });

  /** A series that first appears above zero hides its first rise from `rate`. */
  constructor() {
    for (const waiting_for of ["place", "worker"]) this.#queueWait.zero({ waiting_for });
    for (const kind of ["root", "subagent"]) {
      this.#runDuration.zero({ kind });
      for (const status of ["completed", "error", "timeout", "cancelled"])
        this.#runs.inc({ kind, status }, 0);
    }
  }

  countWait({ waitingFor, ms }: QueueWait): void {
    this.#queueWait.observe({ waiting_for: waitingFor }, ms / 1000);
  }

  countRun(run: LiveRun, now: number): void {
    const kind = kindOf(run.kind);
    this.#runs.inc({ kind, status: run.status });
    this.#runDuration.observe({ kind }, (now - run.createdAt) / 1000);
    const reason = errorOfRun(run);
    if (reason) this.#runErrors.inc({ reason });
  }

  countAttempt(attempt: EndedAttempt, now: number): void {
    const { provider, outcome } = attempt;
    this.#tokens.inc({ provider, type: "input" }, attempt.inputTokens);
    this.#tokens.inc({ provider, type: "output" }, attempt.outputTokens);
    // The ledger has no duration for a call that a tool made.
    if (attempt.event) this.#modelDuration.observe({ provider, outcome }, (now - attempt.startedAt) / 1000);
    const code = errorOfAttempt(attempt);
    if (code) this.#modelErrors.inc({ provider, code });
  }
}
