import { randomUUID } from "node:crypto";

/** Lower-case letters and digits. The time comes first, so that new rows land together in an index. */
export function newId(): string {
  // A UUID's ends are all random, and cost far less than `randomBytes`, which is not buffered.
  const uuid = randomUUID();
  return Date.now().toString(36).padStart(9, "0") + uuid.slice(0, 8) + uuid.slice(-10);
}
