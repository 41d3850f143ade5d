"use client";

import {
  BaseEdge,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  Position,
  useReactFlow,
} from "@xyflow/react";
import clsx from "clsx";
import type { FocusEvent } from "react";
import { plural } from "../../ui/format.ts";
import { MEMBER_SIZE, type PlacedLine } from "./layout.ts";
import { MemberCard, type MemberCardProps } from "./member-card.tsx";

export type MemberNode = Node<MemberCardProps, "member">;
export type AnyNode = Node<{ count: number }, "any">;
export type CallEdge = Edge<PlacedLine, "call">;

/** The layout gives each line its ends, but React Flow draws none between nodes that lack handles. */
function Handles() {
  return (
    <>
      <Handle type="target" position={Position.Left} isConnectable={false} className="invisible" />
      <Handle type="source" position={Position.Right} isConnectable={false} className="invisible" />
    </>
  );
}

function Member({ data, positionAbsoluteX: x, positionAbsoluteY: y }: NodeProps<MemberNode>) {
  const flow = useReactFlow();
  function follow({ target }: FocusEvent) {
    if (!target.matches(":focus-visible")) return;
    void flow.setCenter(x + MEMBER_SIZE.width / 2, y + MEMBER_SIZE.height / 2, { zoom: flow.getZoom() });
  }
  return (
    <div className="size-full" onFocusCapture={follow}>
      <MemberCard {...data} />
      <Handles />
    </div>
  );
}

function Any({ data: { count } }: NodeProps<AnyNode>) {
  return (
    <div className="flex size-full flex-col items-center justify-center rounded-full border border-input bg-muted">
      <span className="font-medium">Any callable agent</span>
      <span className="text-muted-foreground text-xs">{plural(count, "agent")} for you</span>
      <Handles />
    </div>
  );
}

function Call({ data, markerEnd, style }: EdgeProps<CallEdge>) {
  if (!data) return null;
  const { path, label, labelBox, isProblem } = data;
  return (
    <>
      <BaseEdge path={path} markerEnd={markerEnd} style={style} interactionWidth={0} />
      {label && (
        <EdgeLabelRenderer>
          <span
            title={label}
            className={clsx(
              "pointer-events-auto absolute -translate-1/2 truncate rounded-sm border bg-card px-1.5 text-xs",
              isProblem ? "border-warning/70 font-medium text-warning" : "text-muted-foreground",
            )}
            style={{ left: labelBox.x, top: labelBox.y, maxWidth: labelBox.width + 16 }}
          >
            {label}
          </span>
        </EdgeLabelRenderer>
      )}
    </>
  );
}

export const NODE_TYPES = { member: Member, any: Any };
export const EDGE_TYPES = { call: Call };
