import type { ConversationDetail } from "@retinue/contracts";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Notice } from "../../ui/notice.tsx";
import { RequestAccess } from "./request-access.tsx";

const CAUSES = {
  deleted: "was deleted, so nothing more can be sent here.",
  unpublished: "was unpublished, so nothing more can be sent here until it is published again.",
  no_access: "is no longer shared with you, so nothing more can be sent here.",
};
const NO_EDITOR =
  "can be tested only by its editors, and you are no longer one, so nothing more can be sent here.";

/** Stands where the composer would, and says why there is none. */
export function ClosedNotice({ chat, stop }: { chat: ConversationDetail; stop: ReactNode }) {
  const { closedBecause, agentId, agentName, person } = chat;
  if (chat.purpose === "routing") {
    return (
      <Notice action={stop}>
        This is one try of a routing test of <bdi className="font-medium">{agentName}</bdi>, so nothing can be
        sent here.
      </Notice>
    );
  }
  if (closedBecause === null) {
    return (
      <Notice>
        This is <bdi className="font-medium">{person.name}</bdi>’s chat, shared with the workspace. You can
        only read it.
      </Notice>
    );
  }
  const isNoEditor = chat.draft && closedBecause === "no_access";
  return (
    <Notice
      tone="warning"
      action={
        <>
          {stop}
          <Button asChild>
            <Link href="/">Start a new chat</Link>
          </Button>
        </>
      }
    >
      <bdi className="font-medium">{agentName}</bdi> {isNoEditor ? NO_EDITOR : CAUSES[closedBecause]}
      {closedBecause === "no_access" && !isNoEditor && <RequestAccess agentId={agentId} />}
    </Notice>
  );
}
