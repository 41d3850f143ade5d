import type { QueueBackendName } from "../servers/environment.ts";
import { draw } from "./seed.ts";
import { ROLES, type Role, STEPS } from "./workload.ts";

const FAULT_KINDS = [
  "kill a worker",
  "freeze a worker",
  "kill web",
  "restart Postgres",
  "interrupt the blob store",
  "empty Redis",
  "restart Redis",
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export const MODEL_FAULTS = ["429", "500", "cut"] as const;
export type ModelFault = (typeof MODEL_FAULTS)[number];

const MODEL_FAULT_EVERY_CHATS = 4;
/** Enough for every kind of fault to have a chat of its own. */
export const FEWEST_CHATS = MODEL_FAULT_EVERY_CHATS * MODEL_FAULTS.length;
const CHATS_PER_ROUND = 500;

export type Options = {
  seed: number;
  chats: number;
  queue: QueueBackendName;
  limitSeconds: number;
  /** The next fault does not wait for a lost worker's runs to go on, so their time is only reported. */
  overlap: boolean;
  webs: number;
};

export type PlannedFault = {
  kind: FaultKind;
  /** It strikes once this chat has started. */
  atChat: number;
  /** The chats before this one may start before it is over. The rest are kept for later faults. */
  untilChat: number;
  /** How long a server stays down. */
  downMs: number;
  /** Which web process, if it kills one. */
  web: number;
};

/** Every kind of fault once for each 500 chats, in an order drawn from the seed, each with its share of chats. */
export function planFaults({ seed, chats, queue, webs }: Options): PlannedFault[] {
  const kinds = FAULT_KINDS.filter((kind) => queue === "redis" || !kind.endsWith("Redis"));
  const order = Array.from({ length: Math.ceil(chats / CHATS_PER_ROUND) }, (_, round) => {
    const rank = (kind: FaultKind) => draw(seed, `order ${round} ${kind}`, 2 ** 32);
    return kinds.toSorted((a, b) => rank(a) - rank(b));
  }).flat();
  return order.map((kind, index) => {
    const first = Math.floor((chats * index) / order.length);
    const untilChat = Math.floor((chats * (index + 1)) / order.length);
    return {
      kind,
      // Early in its share, so that more chats arrive while it lasts.
      atChat: first + draw(seed, `chat ${index}`, Math.ceil((untilChat - first) / 2)),
      untilChat,
      downMs: 500 + draw(seed, `down ${index}`, 2500),
      web: draw(seed, `web ${index}`, webs),
    };
  });
}

/** In every fourth chat, one call fails once or twice. `tries` counts that call's earlier requests. */
export function modelFaultFor(
  seed: number,
  { chat, role, step }: { chat: number; role: Role; step: number },
  tries: number,
): ModelFault | null {
  if (chat % MODEL_FAULT_EVERY_CHATS !== 0) return null;
  const isChosen =
    role === ROLES[draw(seed, `role ${chat}`, ROLES.length)] &&
    step === draw(seed, `step ${chat}`, STEPS.length);
  if (!isChosen || tries > draw(seed, `tries ${chat}`, 2)) return null;
  return MODEL_FAULTS[(chat / MODEL_FAULT_EVERY_CHATS) % MODEL_FAULTS.length] ?? null;
}
