import type { ChatEvent } from "@retinue/contracts";

/** Learns from a chat's events what it needs from the person. */
export class Waits {
  readonly #open = new Map<string, string>();
  readonly #busyRoots = new Set<string>();

  read(event: ChatEvent): void {
    switch (event.type) {
      case "approval.requested": {
        const tool = event.label?.title ?? event.tool;
        this.#open.set(event.callId, `${event.path.at(-1)} needs your approval to use ${tool}.`);
        break;
      }
      case "question.asked": {
        const options = event.options.length > 0 ? ` (${event.options.join(" / ")})` : "";
        this.#open.set(event.callId, `${event.path.at(-1)} asks: ${event.question}${options}`);
        break;
      }
      case "connection.requested":
        this.#open.set(event.callId, `${event.path.at(-1)} needs you to connect an account.`);
        break;
      case "approval.settled":
      case "question.settled":
      case "connection.settled":
        this.#open.delete(event.callId);
        break;
      case "run.status": {
        const busy = event.status === "queued" || event.status === "running" || event.waitingOn === "delay";
        if (busy && event.parentRunId === null) this.#busyRoots.add(event.runId);
        else this.#busyRoots.delete(event.runId);
        break;
      }
    }
  }

  /** In words. Empty while a root is at work, so that a subagent's wait never cuts its sentence off. */
  get blocking(): string[] {
    return this.#busyRoots.size > 0 ? [] : [...new Set(this.#open.values())];
  }
}
