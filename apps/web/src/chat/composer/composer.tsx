import { LIMITS } from "@retinue/contracts";
import { ArrowUp, Paperclip } from "lucide-react";
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { attachFiles } from "./attach.ts";
import { AttachmentList } from "./attachment-list.tsx";
import { useDraftContent } from "./draft.ts";
import { type SendOptions, useSend } from "./use-send.ts";

/** Safari ends a composition before its Enter arrives, and marks that key with this code alone. */
const IME_KEY_CODE = 229;

/** A phone's keyboard covers the chat as soon as a field has focus, and has no Shift+Enter for a new line. */
const onPhone = () => matchMedia("(pointer: coarse)").matches;

type ComposerProps<Result> = SendOptions<Result> & {
  label: string;
  placeholder: string;
  sendLabel?: string;
  takesFiles?: boolean;
  takesFocus?: boolean;
  /** Beside the paperclip. */
  start?: ReactNode;
  /** Beside the send button. */
  end?: ReactNode;
};

export function Composer<Result>(props: ComposerProps<Result>) {
  const { draft, label, placeholder, sendLabel = "Send", takesFiles = true, takesFocus = true } = props;
  const { text, attachments } = useDraftContent(draft);
  const { submit, sending, error } = useSend(props);
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const excessChars = text.length - LIMITS.messageChars;
  const sendable = excessChars <= 0 && (text.trim() !== "" || attachments.length > 0);

  useEffect(() => {
    if (!takesFocus || onPhone()) return;
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
  }, [takesFocus]);

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || onPhone()) return;
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    if (sendable) submit();
  }

  function attachPasted(event: ClipboardEvent) {
    const { files, types } = event.clipboardData;
    // Excel and Word put a picture of the selection beside its text, and the text is what is meant.
    if (files.length === 0 || (types.includes("text/html") && types.includes("text/plain"))) return;
    event.preventDefault();
    attachFiles(draft, Array.from(files));
  }

  return (
    <div className="flex flex-col gap-2">
      {error && <ErrorNotice error={error} />}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit();
          field.current?.focus();
        }}
        className="rounded-xl border border-input bg-card shadow-xs transition-colors has-[textarea:focus]:border-link/70"
      >
        <AttachmentList draft={draft} />
        <textarea
          ref={field}
          dir="auto"
          rows={1}
          aria-label={label}
          placeholder={placeholder}
          value={text}
          onChange={(event) => draft.change({ text: event.target.value })}
          onKeyDown={sendOnEnter}
          onPaste={takesFiles ? attachPasted : undefined}
          className="field-sizing-content block max-h-[30dvh] min-h-11 w-full resize-none px-3.5 pt-3 pb-1 text-base outline-none! wrap-anywhere"
        />
        {excessChars > 0 && (
          <p role="alert" className="px-3.5 text-danger text-xs">
            A message takes {LIMITS.messageChars.toLocaleString("en")} characters. Shorten this one, or attach
            it as a file.
          </p>
        )}
        <div className="flex items-center gap-1.5 p-2 pt-1">
          {takesFiles && (
            <>
              <IconButton label="Attach files" onClick={() => picker.current?.click()}>
                <Paperclip />
              </IconButton>
              <input
                ref={picker}
                type="file"
                multiple
                hidden
                onChange={({ target }) => {
                  attachFiles(draft, Array.from(target.files ?? []));
                  target.value = "";
                  field.current?.focus();
                }}
              />
            </>
          )}
          <div className="flex min-w-0 flex-1 items-center gap-1.5">{props.start}</div>
          {props.end}
          <IconButton type="submit" variant="primary" label={sendLabel} disabled={!sendable}>
            {sending ? <Spinner /> : <ArrowUp />}
          </IconButton>
        </div>
      </form>
    </div>
  );
}
