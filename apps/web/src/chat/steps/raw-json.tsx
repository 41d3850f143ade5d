import { Braces } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { CodeBlock } from "../../ui/code-block.tsx";
import type { CallPart } from "../state/chat-state.ts";
import { useFold } from "../stream/use-chat.ts";

type RawJsonProps = {
  call: CallPart;
  result: unknown /** Other buttons for the same row. */;
  children?: ReactNode;
};

export function RawJson({ call, result, children }: RawJsonProps) {
  return (
    <RawBlock id={call.id} value={{ tool: call.name, arguments: parsed(call.arguments), result }}>
      {children}
    </RawBlock>
  );
}

export function RawBlock({ id, value, children }: { id: string; value: unknown; children?: ReactNode }) {
  const [open, toggle] = useFold(`${id}:raw`);
  return (
    <>
      <div className="-ml-2.5 flex flex-wrap">
        {children}
        <Button size="sm" variant="ghost" aria-expanded={open} onClick={toggle}>
          <Braces className="size-3.5!" /> Raw JSON
        </Button>
      </div>
      {open && <CodeBlock wraps label="JSON" text={JSON.stringify(value, null, 2)} />}
    </>
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
