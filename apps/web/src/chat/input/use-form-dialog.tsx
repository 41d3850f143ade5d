import { TextCursorInput } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useDraft } from "../composer/draft.ts";
import type { Outgoing } from "../send-message.ts";
import { useChatStore } from "../stream/use-chat.ts";
import { InputForm } from "./input-form.tsx";
import { useInputSchema } from "./use-input-schema.ts";

/**
 * The agent's form for a later message, if it has one. The button belongs in the composer and the dialog
 * outside it, or React would pass the dialog's keys to the composer.
 */
export function useFormDialog(send: (message: Outgoing) => Promise<unknown>, onSent: () => void) {
  const schema = useInputSchema();
  const draft = useDraft(`form:${useChatStore().conversationId}`);
  const [open, setOpen] = useState(false);
  if (!schema) return null;

  function close() {
    setOpen(false);
    onSent();
  }

  return {
    button: (
      <IconButton label="Fill in the form" onClick={() => setOpen(true)}>
        <TextCursorInput />
      </IconButton>
    ),
    dialog: (
      <Dialog open={open} onOpenChange={setOpen} title="Fill in the form" size="md">
        <InputForm schema={schema} draft={draft} send={send} onSent={close} />
      </Dialog>
    ),
  };
}
