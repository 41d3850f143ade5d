"use client";

import { Popover } from "radix-ui";
import { useState } from "react";
import { AgentIcon } from "../../ui/agent-icon.tsx";
import { Input } from "../../ui/input.tsx";

const SUGGESTED = "🤖 🧭 🧠 💼 📊 🧾 💰 📋 🔎 📚 📝 📣 💬 📨 📅 🎯 🧪 🔧 💻 🔒 🎨 🌍 🚀 📦".split(" ");

function firstEmoji(text: string): string | undefined {
  const graphemes = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  return graphemes.find((grapheme) =>
    /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20E3/u.test(grapheme),
  );
}

export function IconPicker({ icon, onChange }: { icon: string; onChange(icon: string): void }) {
  const [open, setOpen] = useState(false);
  function choose(emoji: string | undefined) {
    if (!emoji) return;
    onChange(emoji);
    setOpen(false);
  }
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger
        aria-label={`Icon: ${icon}`}
        className="flex shrink-0 rounded-xl border p-1.5 hover:bg-hover"
      >
        <AgentIcon icon={icon} size="lg" className="size-11! bg-transparent!" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Choose an icon"
          align="start"
          sideOffset={6}
          className="z-50 flex w-72 animate-appear flex-col gap-2 rounded-lg border bg-popover p-2 shadow-popover"
        >
          <div className="grid grid-cols-8">
            {SUGGESTED.map((emoji) => (
              <button
                key={emoji}
                type="button"
                aria-pressed={emoji === icon}
                onClick={() => choose(emoji)}
                className="aspect-square rounded-md text-lg hover:bg-hover aria-pressed:bg-selected"
              >
                {emoji}
              </button>
            ))}
          </div>
          <Input
            aria-label="Any other emoji"
            placeholder="Or type or paste any emoji"
            onChange={({ target }) => choose(firstEmoji(target.value))}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
