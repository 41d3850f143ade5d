import type { Conversation } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api, queries } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Input } from "../../ui/input.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";

export function ShareChatDialog({ chat, onClose }: { chat: Conversation; onClose(): void }) {
  const queryClient = useQueryClient();
  const change = useMutation({
    async mutationFn(shared: boolean) {
      await api.conversations.update({ id: chat.id, shared });
      await queryClient.invalidateQueries({ queryKey: queries.conversations.key() });
    },
  });
  // Whoever opens it may have another of their workspaces open.
  const link = `${location.origin}/chat/${chat.id}?workspace=${useMe().workspace.id}`;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Share chat"
      description={
        chat.shared
          ? "Everyone in the workspace who has this link can read the chat as it goes on. Only you can write in it."
          : "This chat is not shared. Share it, and everyone in the workspace who has its link can read all of it: messages, earlier versions of edited ones, subagents' work and files, now and later."
      }
    >
      {chat.shared && (
        <div className="flex items-center gap-2">
          <Input
            readOnly
            aria-label="Link to the chat"
            value={link}
            onFocus={(event) => event.target.select()}
          />
          <CopyButton text={link} label="Copy link" />
        </div>
      )}
      {change.error && <ErrorNotice error={change.error} />}
      <DialogActions>
        <Button onClick={onClose}>{chat.shared ? "Done" : "Cancel"}</Button>
        <Button
          variant={chat.shared ? "secondary" : "primary"}
          loading={change.isPending}
          // It turns into its opposite, which a double click would press too.
          onClick={(event) => event.detail < 2 && change.mutate(!chat.shared)}
        >
          {chat.shared ? "Stop sharing" : "Share with the workspace"}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
