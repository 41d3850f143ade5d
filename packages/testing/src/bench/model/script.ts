// A message such as "FANOUT id=a n=15 latency=1000" tells the model what to do, so one server serves all.
import { randomUUID } from "node:crypto";
import { z } from "zod";

/**
 * FANOUT delegates `n` tasks of the kind `each`, and then counts their whole answers. TASK writes `words`
 * words. WRITE writes a file, and COPY copies the chat's upload with a command, before they do the same.
 */
const Verb = z.enum(["FANOUT", "TASK", "WRITE", "COPY"]);
type Verb = z.infer<typeof Verb>;

const count = (initial: number) => z.coerce.number().default(initial);
const Fields = z.object({
  id: z.string(),
  n: count(0),
  each: Verb.default("TASK"),
  i: count(0),
  /** Milliseconds before the first byte. */
  latency: count(0),
  words: count(20),
  /** Words a second; 0 is all at once. Paced words are the times at which they were sent. */
  rate: count(0),
  /** 1: after the first word, wait until the gate opens. */
  gated: count(0),
});
export type Fields = z.infer<typeof Fields>;

export const Request = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.unknown().optional() })),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).default([]),
});

type Call = { name: string; arguments: object };
export type Reply = { fields: Fields } & ({ calls: Call[] } | { verdict: string } | { answers: true });

export const UPLOAD_NAME = "input.txt";
export const opening = (index: number) => `[answer-${index}]`;
export const CLOSING = " [end]";
export const verdict = (whole: number, asked: number) => `FINAL ${whole}/${asked}`;

export function order(verb: Verb, fields: Partial<Fields> = {}): string {
  const pairs = Object.entries({ id: fields.id ?? randomUUID(), ...fields }).map((pair) => pair.join("="));
  return [verb, ...pairs].join(" ");
}

const ORDER = new RegExp(`(${Verb.options.join("|")})((?: \\w+=[\\w-]+)+)`);
const textOf = ({ content }: { content?: unknown }) =>
  typeof content === "string" ? content : JSON.stringify(content ?? "");

/** By the name of each framework's tool for it. */
const DELEGATIONS = new Map<string, (task: string) => object>([
  ["invoke_agent", (prompt) => ({ prompt })],
  ["worker", (input) => ({ input })],
  ["task", (description) => ({ description, subagent_type: "worker" })],
]);

function delegate(fields: Fields, toolNames: string[]): Call[] {
  const delegation = [...DELEGATIONS].find(([name]) => toolNames.includes(name));
  if (!delegation) throw new Error("The request offers no tool that delegates.");
  const [name, argumentsFor] = delegation;
  const { n, each, ...inherited } = fields;
  return Array.from({ length: n }, (_, i) => ({
    name,
    arguments: argumentsFor(order(each, { ...inherited, i })),
  }));
}

export function replyTo({ messages, tools }: z.infer<typeof Request>): Reply {
  const at = messages.findLastIndex((message) => message.role === "user" && ORDER.test(textOf(message)));
  const [, verb, pairs] = ORDER.exec(textOf(messages[at] ?? {})) ?? [];
  if (!pairs) throw new Error("No message holds an order.");
  const fields = Fields.parse(Object.fromEntries(new URLSearchParams(pairs.replaceAll(" ", "&"))));
  const results = messages.slice(at).flatMap((message) => (message.role === "tool" ? [textOf(message)] : []));

  if (verb === "FANOUT" && results.length > 0) {
    const whole = results.flatMap((text) => /\[answer-(\d+)\].*\[end\]/.exec(text)?.[1] ?? []);
    return { fields, verdict: verdict(new Set(whole).size, fields.n) };
  }
  if (verb === "TASK" || results.length > 0) return { fields, answers: true };
  const path = `part-${fields.i}.txt`;
  if (verb === "WRITE")
    return { fields, calls: [{ name: "write_file", arguments: { path, content: fields.id } }] };
  if (verb === "COPY") {
    const command = `cat /mnt/chat/${UPLOAD_NAME} > ${path}; echo ${fields.i} >> ${path}`;
    return { fields, calls: [{ name: "bash", arguments: { command } }] };
  }
  const toolNames = tools.map((tool) => tool.function.name);
  return { fields, calls: delegate(fields, toolNames) };
}
