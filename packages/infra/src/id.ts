import { randomBytes } from "node:crypto";

/** Lower-case letters and digits. The time comes first, so that new rows land together in an index. */
export function newId(): string {
  return Date.now().toString(36).padStart(9, "0") + randomBytes(9).toString("hex");
}
