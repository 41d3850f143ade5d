import type { Trace } from "@retinue/contracts";
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import { ChevronsDownUp, ChevronsUpDown } from "lucide-react";
import { type KeyboardEvent, useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import { IconButton } from "../../ui/button.tsx";
import type { Selection } from "../selection.ts";
import { scaleOf } from "../waterfall/scale.ts";
import { Axis, Legend } from "../waterfall/waterfall.tsx";
import { ancestorsOf, rowsOf } from "./rows.ts";
import { COLUMNS, ROW_PX, rowId, TreeRow } from "./tree-row.tsx";

const PAGE_ROWS = 15;

type RunTreeProps = { trace: Trace; selection: Selection; onSelect(runId: string): void };

export function RunTree({ trace, selection, onSelect }: RunTreeProps) {
  const { runs, durationMs } = trace;
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  const [activeId, setActiveId] = useState(selection.runId);
  const rows = useMemo(() => rowsOf(runs, folded), [runs, folded]);
  const scale = useMemo(() => scaleOf(runs, durationMs), [runs, durationMs]);
  const indexOf = (runId: string | null) => rows.findIndex(({ run }) => run.id === runId);
  const activeIndex = Math.max(0, indexOf(activeId));
  const active = rows[activeIndex];

  // Only a choice unfolds and scrolls. News of the tree does neither.
  const [revealed, setRevealed] = useState(selection);
  if (revealed !== selection) {
    const above = ancestorsOf(runs, selection.runId);
    setRevealed(selection);
    setActiveId(selection.runId);
    setFolded(new Set([...folded].filter((id) => !above.includes(id))));
  }

  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 8,
    // The row that the keyboard is on has to exist for screen readers, however far away it is.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), activeIndex])].sort((a, b) => a - b),
  });
  useLayoutEffect(() => {
    virtualizer.scrollToIndex(activeIndex);
  }, [revealed]);

  const fold = useCallback((runId: string, isFolded: boolean) => {
    setActiveId(runId);
    setFolded((ids) => new Set(isFolded ? [...ids, runId] : [...ids].filter((id) => id !== runId)));
  }, []);

  function moveTo(index: number): void {
    const within = Math.min(rows.length - 1, Math.max(0, index));
    setActiveId(rows[within]?.run.id ?? activeId);
    virtualizer.scrollToIndex(within);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!active || event.altKey || event.ctrlKey || event.metaKey) return;
    const { id, parentRunId } = active.run;
    const isOpen = active.children > 0 && !active.folded;
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => moveTo(activeIndex + 1),
      ArrowUp: () => moveTo(activeIndex - 1),
      PageDown: () => moveTo(activeIndex + PAGE_ROWS),
      PageUp: () => moveTo(activeIndex - PAGE_ROWS),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length),
      ArrowRight: () => (isOpen ? moveTo(activeIndex + 1) : fold(id, false)),
      ArrowLeft: () => (isOpen ? fold(id, true) : moveTo(indexOf(parentRunId))),
      Enter: () => onSelect(id),
      " ": () => onSelect(id),
    };
    const act = keys[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }

  // The top stays open, or nothing would be left to see.
  const branches = useMemo(
    () => new Set(runs.flatMap(({ parentRunId: id }) => (id && id !== runs[0]?.id ? [id] : []))),
    [runs],
  );

  return (
    <>
      <div
        className={clsx(
          COLUMNS,
          "h-8 shrink-0 overflow-hidden border-b text-muted-foreground text-xs [scrollbar-gutter:stable]",
        )}
      >
        <div className="flex items-center justify-between pl-2">
          Run
          {(folded.size > 0 || branches.size > 0) && (
            <IconButton
              size="sm"
              label={folded.size > 0 ? "Unfold all" : "Fold all"}
              onClick={() => setFolded(folded.size > 0 ? new Set() : branches)}
            >
              {folded.size > 0 ? <ChevronsUpDown /> : <ChevronsDownUp />}
            </IconButton>
          )}
        </div>
        <Axis scale={scale} />
        <span className="text-right">Time</span>
      </div>
      <div
        ref={scroller}
        role="tree"
        aria-label="Runs"
        aria-activedescendant={active && rowId(active.run.id)}
        tabIndex={0}
        onKeyDown={onKeyDown}
        className="group min-h-0 grow overflow-y-auto bg-background outline-none! [scrollbar-gutter:stable]"
      >
        <div role="none" className="relative" style={{ height: rows.length * ROW_PX }}>
          {virtualizer.getVirtualItems().map(({ index }) => {
            const row = rows[index];
            return (
              row && (
                <TreeRow
                  key={row.run.id}
                  {...{ row, index, scale, onSelect }}
                  selected={row.run.id === selection.runId}
                  active={index === activeIndex}
                  onFold={fold}
                />
              )
            );
          })}
        </div>
      </div>
      <Legend scale={scale} />
    </>
  );
}
