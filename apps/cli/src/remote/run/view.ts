import truncate from "cli-truncate";
import { createLogUpdate } from "log-update";
import { plain, tell } from "../output.ts";
import type { RunTree } from "./tree.ts";

const FRAME_MS = 100;

/** Progress, on standard error. */
export type View = {
  step(line: string): void;
  /** A line that stays. */
  note(line: string): void;
  /** Leaves the screen to a prompt. */
  aside<Result>(prompt: () => Promise<Result>): Promise<Result>;
  close(): void;
};

export function lineView(): View {
  return { step: tell, note: tell, aside: (prompt) => prompt(), close() {} };
}

export function treeView(tree: RunTree): View {
  const screen = createLogUpdate(process.stderr, { showCursor: true });
  /** Notes that came while a prompt had the screen. */
  let held: string[] | null = null;

  function draw(): void {
    const lines = tree.lines(Math.max(2, (process.stderr.rows || 24) - 2));
    const width = (process.stderr.columns || 80) - 1;
    // By columns, not characters: a wide line would wrap, and push the tree off the screen.
    if (!held && lines.length > 0) screen(lines.map((line) => truncate(line, width)).join("\n"));
  }
  function note(line: string): void {
    if (held) held.push(line);
    else screen.persist(plain(line));
  }
  const frames = setInterval(draw, FRAME_MS);

  return {
    step() {},
    note,
    async aside(prompt) {
      const notes: string[] = [];
      held = notes;
      screen.clear();
      try {
        return await prompt();
      } finally {
        held = null;
        notes.forEach(note);
      }
    },
    close() {
      clearInterval(frames);
      draw();
      screen.done();
    },
  };
}
