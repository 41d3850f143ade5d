"use client";

import { useQuery } from "@tanstack/react-query";
import { Columns2, Pencil, RotateCw } from "lucide-react";
import { useState } from "react";
import { queries } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { RerunDialog } from "./rerun-dialog.tsx";
import { comparisonPath, followsInstructions } from "./words.ts";

export function RerunActions({ runId }: { runId: string }) {
  const [open, setOpen] = useState(false);
  const source = useQuery(queries.reruns.source.queryOptions({ input: { id: runId } })).data;
  const agent = useQuery(
    queries.agents.get.queryOptions({ input: { id: source?.agentId ?? "" }, enabled: source !== undefined }),
  ).data;
  if (!source) return null;
  const comparedId = source.isRerun ? runId : source.earlier[0]?.runId;
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        <RotateCw className="size-3.5!" /> {source.kind === "root" ? "Rerun" : "Rerun this subagent"}
      </Button>
      {agent && agent.role !== "user" && followsInstructions(source.kind) && (
        <Button asChild size="sm">
          <Link href={`/agents/${agent.id}`}>
            <Pencil className="size-3.5!" /> {agent.chain ? "Edit stages" : "Edit instructions"}
          </Link>
        </Button>
      )}
      {comparedId && (
        <Button asChild size="sm">
          <Link href={comparisonPath(comparedId)}>
            <Columns2 className="size-3.5!" /> {source.isRerun ? "Compare with the original" : "Latest rerun"}
          </Link>
        </Button>
      )}
      {open && <RerunDialog runId={runId} onClose={() => setOpen(false)} />}
    </>
  );
}
