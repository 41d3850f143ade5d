import type { JsonObject } from "@retinue/contracts";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { CodeBlock } from "../../ui/code-block.tsx";
import { plural } from "../../ui/format.ts";
import { textOf, WireBody, type WireMessage } from "./wire.ts";

const LATEST_MESSAGES = 20;

export function ReadableRequest({ body }: { body: JsonObject }) {
  const { messages, tools, ...settings } = WireBody.parse(body);
  const system = messages.find(({ role }) => role === "system");
  const turns = messages.filter((message) => message !== system);
  return (
    <>
      <dl aria-label="Settings" className="flex flex-wrap gap-x-4 gap-y-1 text-xs">
        {Object.entries(settings).map(([name, value]) => (
          <div key={name} className="flex min-w-0 gap-1.5">
            <dt className="text-muted-foreground">{name}</dt>
            <dd className="font-medium wrap-anywhere">
              {typeof value === "string" ? value : JSON.stringify(value)}
            </dd>
          </div>
        ))}
      </dl>
      {system && <CodeBlock label="system prompt" text={textOf(system)} wraps />}
      {turns.length > 0 && (
        <Part title={plural(turns.length, "message")} startsOpen>
          <Messages turns={turns} />
        </Part>
      )}
      {tools.length > 0 && (
        <Part title={plural(tools.length, "tool")}>
          {tools.map(({ function: { name, description, parameters } }) => (
            <Part key={name} title={name}>
              <p className="whitespace-pre-wrap text-muted-foreground text-xs wrap-anywhere">{description}</p>
              <CodeBlock label="parameters" text={JSON.stringify(parameters, null, 2)} wraps />
            </Part>
          ))}
        </Part>
      )}
    </>
  );
}

function Messages({ turns }: { turns: WireMessage[] }) {
  const [first, setFirst] = useState(Math.max(0, turns.length - LATEST_MESSAGES));
  const toolNames = new Map(
    turns.flatMap((turn) => turn.tool_calls).map((call) => [call.id, call.function.name]),
  );
  return (
    <>
      {first > 0 && (
        <Button size="sm" className="self-start" onClick={() => setFirst(0)}>
          Show {plural(first, "earlier message")}
        </Button>
      )}
      <ol aria-label="Messages sent" className="flex flex-col gap-2">
        {[...turns.entries()].slice(first).map(([position, turn]) => {
          const text = textOf(turn);
          const label = turn.tool_call_id ? `result of ${toolNames.get(turn.tool_call_id)}` : turn.role;
          return (
            <li key={position} className="flex flex-col gap-1">
              {turn.reasoning_content?.trim() && (
                <CodeBlock label="assistant’s reasoning" text={turn.reasoning_content} wraps />
              )}
              {text && <CodeBlock label={label} text={text} wraps />}
              {turn.tool_calls.map(({ id, function: call }) => (
                <CodeBlock key={id} label={`assistant calls ${call.name}`} text={call.arguments} wraps />
              ))}
            </li>
          );
        })}
      </ol>
    </>
  );
}

type PartProps = { title: string; startsOpen?: boolean; children: ReactNode };

function Part({ title, startsOpen = false, children }: PartProps) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex min-h-6 w-fit items-center gap-1 rounded-sm text-left font-medium text-xs wrap-anywhere"
      >
        <ChevronRight className={`size-3.5! text-muted-foreground ${open ? "rotate-90" : ""}`} />
        {title}
      </button>
      {open && <div className="flex min-w-0 flex-col gap-2 pl-4.5">{children}</div>}
    </div>
  );
}
