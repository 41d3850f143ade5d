import type { Invitation } from "@retinue/contracts";
import { useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api, queries } from "../../api/client.ts";
import { PAGING } from "../../api/paging.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/dialog.tsx";
import { Section } from "../../ui/section.tsx";
import { PagedList, RowText } from "../paged-list.tsx";
import { ROLES } from "../roles.ts";
import { useDateFormat } from "../use-date-format.ts";

export function InvitationList({ search }: { search: string }) {
  const list = useInfiniteQuery(
    queries.invitations.list.infiniteOptions({
      input: (cursor: string | undefined) => ({ search, cursor }),
      ...PAGING,
    }),
  );
  if (search.trim() && list.data?.pages[0]?.items.length === 0) return null;
  return (
    <Section title="Open invitations">
      <PagedList
        label="Open invitations"
        list={list}
        search={search}
        empty={
          <p className="text-muted-foreground">
            None. Choose Invite to bring someone in by link or by email.
          </p>
        }
      >
        {(invitation) => <InvitationRow invitation={invitation} />}
      </PagedList>
    </Section>
  );
}

function InvitationRow({ invitation: { id, email, role, expiresAt } }: { invitation: Invitation }) {
  const queryClient = useQueryClient();
  const formatDate = useDateFormat();
  const [revoking, setRevoking] = useState(false);
  const refresh = () => queryClient.invalidateQueries({ queryKey: queries.invitations.key() });
  return (
    <>
      <RowText title={email ?? "Anyone with the link"}>
        {ROLES[role].label} · Expires {formatDate(expiresAt)}
      </RowText>
      <Button size="sm" onClick={() => setRevoking(true)}>
        Revoke
      </Button>
      <ConfirmDialog
        open={revoking}
        onOpenChange={setRevoking}
        title={email ? `Revoke the invitation of ${email}?` : "Revoke this invitation?"}
        description="Its link stops working."
        confirmLabel="Revoke"
        onConfirm={() => api.invitations.revoke({ id }).finally(refresh)}
      />
    </>
  );
}
