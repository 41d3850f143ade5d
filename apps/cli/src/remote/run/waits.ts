import input from "@inquirer/input";
import { type ChatEvent, type EventOf, RetinueError } from "@retinue/contracts";
import { whoWantsWhat } from "../approvals.ts";
import type { Api } from "../connection.ts";
import { json, oneLine, tell } from "../output.ts";
import type { View } from "./view.ts";

type Askable = EventOf<"approval.requested" | "question.asked">;
export type Wait = Askable | EventOf<"connection.requested">;

export function isWait(event: ChatEvent): event is Wait {
  return ["approval.requested", "question.asked", "connection.requested"].includes(event.type);
}

export function describeWait(wait: Wait, indent?: number): string {
  const who = oneLine(wait.path.join(" › "));
  switch (wait.type) {
    case "approval.requested":
      return `${whoWantsWhat(wait)}: ${json(wait.arguments, indent)}`;
    case "question.asked": {
      const options = wait.options.map((option, index) => `  ${index + 1}. ${oneLine(option)}`);
      return [`${who} asks: ${wait.question}`, ...options].join("\n");
    }
    case "connection.requested":
      return `${who} needs a connection of yours.`;
  }
}

/** Numbers stand for options; anything else is the answer itself. */
export function answerOf(typed: string, question: { options: string[]; multiple: boolean }): string {
  const { options, multiple } = question;
  if (options.includes(typed)) return typed;
  const parts = multiple ? typed.split(/[\s,]+/) : [typed];
  const chosen = parts.map((part) => (/^\d+$/.test(part) ? options[Number(part) - 1] : undefined));
  return chosen.includes(undefined) ? typed : chosen.join("; ");
}

async function ask(api: Api, wait: Askable, signal: AbortSignal): Promise<unknown> {
  const read = async (message: string, validate: (text: string) => true | string) =>
    (await input({ message, validate }, { output: process.stderr, signal })).trim();
  const id = wait.callId;
  tell(describeWait(wait, 2));
  if (wait.type === "question.asked") {
    const numbers = wait.multiple ? "Numbers, or your answer:" : "A number, or your answer:";
    const message = wait.options.length > 0 ? numbers : "Your answer:";
    const typed = await read(message, (text) => text.trim() !== "" || "Type an answer.");
    return api.questions.answer({ id, answer: answerOf(typed, wait) });
  }
  const typed = await read(
    "Approve? (y)es, (n)o, (a)lways in this chat:",
    (text) => /^(y|yes|n|no|a|always)$/i.test(text.trim()) || "Type y, n or a.",
  );
  if (/^n/i.test(typed)) return api.approvals.decide({ id, decision: "deny" });
  return api.approvals.decide({ id, decision: "approve", allowForChat: /^a/i.test(typed) });
}

type Surroundings = {
  api: Api;
  view: View;
  link: string;
  /** Also on Ctrl-C in a prompt. Nothing more is asked. */
  onFailure(error: unknown): void;
};

/** Asks one thing at a time while events go on, and withdraws what is settled elsewhere. */
export function prompter({ api, view, link, onFailure }: Surroundings) {
  const open = new Map<string, AbortController>();
  let queue = Promise.resolve();

  function withdrawAll(): void {
    for (const withdrawn of open.values()) withdrawn.abort();
  }

  async function turn(wait: Askable, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    try {
      await view.aside(() => ask(api, wait, signal));
    } catch (error) {
      if (error instanceof RetinueError) view.note(`${error.message} See ${link}`);
      else if (signal.aborted) view.note("It no longer waits for you.");
      else {
        withdrawAll();
        onFailure(error);
      }
    }
  }

  return {
    ask(wait: Askable): void {
      const withdrawn = new AbortController();
      open.set(wait.callId, withdrawn);
      queue = queue.then(() => turn(wait, withdrawn.signal));
    },
    withdraw: (callId: string) => open.get(callId)?.abort(),
    close(): Promise<void> {
      withdrawAll();
      return queue;
    },
  };
}
