import type { FileRef, JsonObject, TemplateUse } from "@retinue/contracts";
import { api } from "../api/client.ts";

export type Outgoing = {
  text: string;
  files: readonly FileRef[];
  idempotencyKey: string;
  input?: JsonObject;
  agentId?: string;
  template?: TemplateUse;
};

export function sendMessage(id: string, message: Outgoing, replaces?: string) {
  const { text, files, input, agentId, template, idempotencyKey } = message;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return api.conversations.send(
    { id, text, input, agentId, template, fileIds: files.map((file) => file.id), replaces, timeZone },
    { context: { idempotencyKey } },
  );
}
