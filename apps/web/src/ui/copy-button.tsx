import { Check, Copy, Link2 } from "lucide-react";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { IconButton } from "./button.tsx";

const CONFIRM_MS = 1500;

/** Browsers withhold `navigator.clipboard` over plain HTTP. The copy command works everywhere. */
function copyText(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari runs the command only while something is selected.
  const carrier = document.body.appendChild(document.createElement("span"));
  carrier.className = "sr-only";
  carrier.textContent = "copy";
  getSelection()?.selectAllChildren(carrier);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  carrier.remove();
  return copied;
}

type CopyButtonProps = { text: string; label: string; link?: boolean; className?: string };

export function CopyButton({ text, label, link, className }: CopyButtonProps) {
  const Icon = link ? Link2 : Copy;
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  function copy() {
    if (copyText(text)) setCopied(true);
    else toast.error("The browser refused to copy. Select the text and copy it yourself.");
  }

  return (
    <IconButton size="sm" label={copied ? "Copied" : label} onClick={copy} className={className}>
      {copied ? <Check className="size-3.5!" /> : <Icon className="size-3.5!" />}
    </IconButton>
  );
}
