import { gate } from "../model/index.ts";
import type { ModelCall } from "./evidence.ts";

/** Fewer than a workspace's places, so that other work goes on. */
const HELD_CALLS = 2;

function arm() {
  return { calls: new Set<ModelCall>(), payments: 0, released: gate() };
}

/**
 * Holds replies in mid-sentence and one payment in mid-request, so that a fault meets work in flight
 * however slow or fast the machine is.
 */
export class Trap {
  #armed: ReturnType<typeof arm> | null = null;

  arm(): void {
    this.#armed = arm();
  }

  release(): void {
    this.#armed?.released.open();
    this.#armed = null;
  }

  /** The first call that it holds, once it holds a payment too. */
  get caught(): ModelCall | undefined {
    return this.#armed?.payments ? [...this.#armed.calls][0] : undefined;
  }

  async holdCall(call: ModelCall, hangUp: AbortSignal): Promise<void> {
    const armed = this.#armed;
    if (!armed || hangUp.aborted || armed.calls.size >= HELD_CALLS) return;
    armed.calls.add(call);
    hangUp.addEventListener("abort", () => armed.calls.delete(call));
    await armed.released;
  }

  async holdPayment(): Promise<void> {
    const armed = this.#armed;
    if (!armed || armed.payments > 0) return;
    armed.payments += 1;
    await armed.released;
  }
}
