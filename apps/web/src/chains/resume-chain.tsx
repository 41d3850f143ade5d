"use client";

import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { api } from "../api/client.ts";
import { useChat, useRun } from "../chat/stream/use-chat.ts";
import { useViewer } from "../chat/viewer.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { resumableIds, unfinishedPlace } from "./stages-of.ts";

export function ResumeChain({ runId, latest }: { runId: string; latest: boolean }) {
  const { canSend } = useViewer();
  const ids = useChat((state) => resumableIds(state, runId).join(" "));
  if (!canSend || !ids) return null;
  return ids.split(" ").map((id) => <Resume key={id} runId={id} latest={latest} />);
}

function Resume({ runId, latest }: { runId: string; latest: boolean }) {
  const run = useRun(runId);
  const place = useChat((state) => run && unfinishedPlace(state, run));
  const resume = useMutation({ mutationFn: () => api.chains.resume({ id: runId }) });
  if (!run) return null;
  // The answer of a chain says why it ended. That of an agent which started one may not.
  const why = run.parentRunId !== null && run.status !== "cancelled" && run.reason;
  const where = place ? `at stage ${place.stage + 1}, “${place.name}”` : "between two stages";
  return (
    <>
      <Notice
        action={
          <Button
            size="sm"
            variant={latest ? "primary" : "secondary"}
            loading={resume.isPending || resume.isSuccess}
            onClick={() => resume.mutate()}
          >
            <Play className="size-3.5!" /> Resume from this stage
          </Button>
        }
      >
        {why ? `${run.name} stopped. ${why}` : `${run.name} stopped ${where}.`} Finished steps and their files
        are kept.
      </Notice>
      {resume.error && <ErrorNotice error={resume.error} />}
    </>
  );
}
