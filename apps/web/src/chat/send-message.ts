import type { FileRef } from "@retinue/contracts";
import { api } from "../api/client.ts";

export type Outgoing = { text: string; files: readonly FileRef[]; idempotencyKey: string };

export function sendMessage(id: string, { text, files, idempotencyKey }: Outgoing, replaces?: string) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return api.conversations.send(
    { id, text, fileIds: files.map((file) => file.id), replaces, timeZone },
    { context: { idempotencyKey } },
  );
}
