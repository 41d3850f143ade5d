"use client";

import type { Extension } from "@tiptap/core";
import { UndoRedo } from "@tiptap/extensions";
import { closeHistory } from "@tiptap/pm/history";
import { NodeViewWrapper, type ReactNodeViewProps, ReactNodeViewRenderer, useEditor } from "@tiptap/react";
import { createContext, use, useEffect, useMemo, useState } from "react";
import { useFieldControl } from "../../ui/field.tsx";
import type { DraftSaver, DraftState } from "../draft/draft-saver.ts";
import { changeTo, Line, Lines, MentionNode, mentionOf, Text, toDocument, toText } from "./document.ts";
import { MentionChip } from "./mention-chip.tsx";
import { PlainText } from "./plain-text.ts";
import type { Mentionables } from "./use-mentionable.ts";

const BOX =
  "max-h-[60dvh] min-h-40 overflow-y-auto rounded-md border border-input bg-card px-2.5 py-2 shadow-xs outline-offset-[-1px] pointer-coarse:text-[1rem] aria-invalid:border-danger aria-invalid:outline-danger";

/** Chips read today's names from here, so that a rename does not change the stored text. */
export const StandingContext = createContext<Mentionables["standing"]>(({ name }) => ({ name }));

function ChipView({ node }: ReactNodeViewProps) {
  const mention = mentionOf(node);
  const { name, problem } = use(StandingContext)(mention);
  return (
    <NodeViewWrapper as="span">
      <MentionChip kind={mention.kind} name={name} problem={problem} />
    </NodeViewWrapper>
  );
}

const Chip = MentionNode.extend({ addNodeView: () => ReactNodeViewRenderer(ChipView) });

export function instructionsOf({ texts, agent }: DraftState): string {
  return texts.get("instructions") ?? agent.instructions;
}

/** An editor that shows what the saver holds, and gives it every edit. It belongs inside a `Field`. */
export function useInstructionEditor(saver: DraftSaver, mentionSearch: Extension) {
  const {
    id = "",
    "aria-describedby": describedBy = "",
    "aria-invalid": invalid = false,
  } = useFieldControl();
  const [start] = useState(() => ({
    extensions: [Lines, Line, Text, Chip, PlainText, UndoRedo, mentionSearch],
    content: toDocument(instructionsOf(saver.state)),
  }));
  const editorProps = useMemo(
    () => ({
      attributes: {
        id,
        class: BOX,
        "aria-label": "Instructions",
        "aria-multiline": "true",
        "aria-autocomplete": "list",
        "aria-describedby": describedBy,
        "aria-invalid": String(invalid),
      },
    }),
    [id, describedBy, invalid],
  );
  const editor = useEditor({
    ...start,
    editorProps,
    immediatelyRender: true,
    onUpdate: ({ editor }) => saver.type("instructions", toText(editor.state.doc.content)),
  });

  useEffect(() => {
    // The saver holds what is being typed, so its text differs only after a change from elsewhere.
    function takeIn() {
      const text = instructionsOf(saver.state);
      if (editor.isDestroyed || text === toText(editor.state.doc.content)) return;
      const tr = closeHistory(changeTo(editor.state.tr, text)).setMeta("preventUpdate", true);
      // Undo takes back what a button on this page wrote, but never what someone else has saved.
      editor.view.dispatch(tr.setMeta("addToHistory", saver.state.unsent));
    }
    // Chips are drawn at once, which React does not allow from within an effect.
    const soon = () => queueMicrotask(takeIn);
    soon();
    return saver.subscribe(soon);
  }, [editor, saver]);

  useEffect(() => {
    // A label focuses only the browser's own controls.
    const label = document.querySelector(`label[for="${id}"]`);
    const focus = () => editor.commands.focus();
    label?.addEventListener("click", focus);
    return () => label?.removeEventListener("click", focus);
  }, [editor, id]);

  return editor;
}
