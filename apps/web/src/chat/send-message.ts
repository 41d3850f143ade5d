import type { FileRef, JsonObject } from "@retinue/contracts";
import { api } from "../api/client.ts";

export type Outgoing = {
  text: string;
  files: readonly FileRef[];
  idempotencyKey: string;
  input?: JsonObject;
};

export function sendMessage(id: string, { text, files, input, idempotencyKey }: Outgoing, replaces?: string) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return api.conversations.send(
    { id, text, input, fileIds: files.map((file) => file.id), replaces, timeZone },
    { context: { idempotencyKey } },
  );
}
