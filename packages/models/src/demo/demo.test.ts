import { DEMO_MODEL_NAME, DEMO_TEAM, SANDBOX_HOME, type SandboxKind } from "@retinue/contracts";
import { newId, openInfra } from "@retinue/infra";
import { openSandboxes, type Sandboxes } from "@retinue/sandbox";
import { createTestEnvironment } from "@retinue/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { modelAt, providerAt, replyOf, useModelServers, user, WORKSPACE_ID } from "../client.fixture.ts";
import { Conversation } from "./conversation.ts";
import { nextTurn } from "./script.ts";

const { lead, specialists, firstMessage, sampleFile } = DEMO_TEAM;
const [checker] = specialists;
const ROSTER = specialists.map(({ name }) => JSON.stringify({ id: name, name })).join("\n");
const TOOLS = ["bash", "write_file", "invoke_agent"].map((name) => ({ function: { name } }));

const Action = z.union([
  z.object({ command: z.string() }),
  z.object({ path: z.string(), content: z.string() }),
  z.object({ agent_id: z.string(), prompt: z.string(), artifacts: z.tuple([z.string()]) }),
]);

type Upload = { name: string; bytes: string | Uint8Array };
type Outcome = { text: string; said: string[]; files: string[] };

/** Plays one agent to its answer on a real sandbox, and its subagents on theirs. */
async function play(
  sandboxes: Sandboxes,
  agent: string,
  task: string,
  upload?: Upload,
  shell = "",
): Promise<Outcome> {
  const sandbox = sandboxes.open({
    workspaceId: WORKSPACE_ID,
    threadId: newId(),
    manifest: new Map(),
    chatFiles: async () => [],
    readTranscript: async () => "",
  });
  if (upload) await sandbox.writeFile(upload.name, upload.bytes);
  await sandbox.collect();

  async function perform(action: z.infer<typeof Action>): Promise<string> {
    if ("path" in action) return JSON.stringify(await sandbox.writeFile(action.path, action.content));
    if ("command" in action) {
      const { stdout, stderr } = await sandbox.exec(shell + action.command, {
        signal: new AbortController().signal,
      });
      return stderr + stdout;
    }
    const file = await sandbox.readFile(action.artifacts[0]);
    if (!file.ok) return file.message;
    const artifact = { name: file.path.slice(SANDBOX_HOME.length + 1), bytes: file.bytes };
    const { text, files } = await play(sandboxes, action.agent_id, action.prompt, artifact, shell);
    return JSON.stringify({ status: "completed", text, files });
  }

  const messages: object[] = [
    {
      role: "system",
      content: `You are ${agent}, an AI agent.\n<available_subagents>\n${ROSTER}\n</available_subagents>`,
    },
    {
      role: "user",
      content: upload ? `${task}\n\n<files>\n${SANDBOX_HOME}/${upload.name} (1 bytes)\n</files>` : task,
    },
  ];
  const said: string[] = [];
  while (said.length < 5) {
    const { text, calls = [] } = await nextTurn(Conversation.parse({ messages, tools: TOOLS }));
    said.push(text);
    if (calls.length === 0) {
      const { changes } = await sandbox.collect();
      await sandbox.close();
      return { text, said, files: changes.map(({ path }) => path).filter((path) => !path.startsWith(".")) };
    }
    const results = await Promise.all(calls.map((call) => perform(Action.parse(call.arguments))));
    messages.push(
      { role: "assistant", content: text, tool_calls: calls.map(({ name }) => ({ function: { name } })) },
      ...results.map((content) => ({ role: "tool", content })),
    );
  }
  throw new Error("The script did not end.");
}

function useSandboxes(kind: SandboxKind | "auto"): () => Sandboxes {
  let sandboxes: Sandboxes;
  beforeAll(async () => {
    const environment = await createTestEnvironment({ env: { RETINUE_SANDBOX: kind } });
    const infra = await openInfra(environment.config, "test");
    sandboxes = await openSandboxes(infra);
    return async () => {
      await sandboxes.close();
      await infra.close();
      await environment.dispose();
    };
  });
  return () => sandboxes;
}

const CLEAN = `Invoice,Vendor,Category,Amount
A-1,"Müller, Ltd",Travel,1634.50
A-2,Total,Meals,150.00
A-1,"Müller, Ltd",Travel,1634.50
A-3,Total,Meals,-19.25
`;

describe.each(["auto", "just-bash"] as const)("on the sandbox %s", (kind) => {
  const sandboxes = useSandboxes(kind);

  test("the lead answers with what both specialists computed, whatever the file's name", async () => {
    const name = `it's "$(echo x)" -東京;.csv`;
    const { text } = await play(sandboxes(), lead.name, firstMessage, { name, bytes: CLEAN });
    expect(text).toContain("The total is **3,399.75** for 4 invoices");
    expect(text).toContain("Without 1 duplicate it is **1,765.25**");
    expect(text).toContain(`| Invoice | Vendor | Amount | Finding |
|---|---|--:|---|
| A-1 | Müller, Ltd | 1,634.50 | Duplicate: row 4 repeats row 2 |
| A-1 | Müller, Ltd | 1,634.50 | Over the limit of 1,500 for travel |
| A-1 | Müller, Ltd | 1,634.50 | Over the limit of 1,500 for travel |

The full findings are in invoice-report.md and policy-report.md.`);
  });
});

describe("a person's own file", () => {
  const sandboxes = useSandboxes("auto");
  const check = async (bytes: string | Uint8Array) =>
    (await play(sandboxes(), checker.name, "Total it", { name: "a.csv", bytes })).text;
  const EUROPEAN = `Amount;VENDOR;Invoice No.
1.634,50 €;Müller, Ltd;A-1
150 €;Total;A-2
1 634,50 €;müller, ltd ;a-1
(19,25 €);Total;A-3`;

  test.each([
    ["a BOM and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
    ["Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["semicolons, decimal commas, signs and other columns", EUROPEAN],
    ["thousands and dollar signs", CLEAN.replaceAll("1634.50", '"$1,634.50"')],
    ["an exponent", CLEAN.replace("150.00", "1.5E+02")],
    ["a title and blank rows", `Invoices, March\n\n${CLEAN.replace("A-2", ",,,\n\nA-2")}`],
    ["a total row", `${CLEAN}Total,,,3399.75\n`],
    ["a total row that counts its rows", `${CLEAN}Total,4 invoices,,3399.75\n`],
  ])("with %s gives the same totals", async (_, bytes) => {
    expect(await check(bytes)).toMatch(
      /total is \*\*3,399\.75\b.* for 4 invoices.*duplicate it is \*\*1,765\.25\b/,
    );
  });

  test.each([
    ["a word for an amount", CLEAN.replace("150.00", "n/a"), '"n/a" in row 3 is not a number'],
    ["a missing amount", CLEAN.replace("150.00", ""), "Row 3 has no amount"],
    [
      "amounts that read two ways",
      "Invoice;Amount\nA;1.234\nB;20",
      '"1.234" in row 2 could have thousands or decimals',
    ],
    ["two decimal marks", CLEAN.replace("150.00", '"150,00"'), "different decimal marks"],
    ["two currencies", CLEAN.replace("150.00", "€150.00").replace("-19", "-$19"), "mixes currencies"],
    ["an unquoted comma", CLEAN.replace("150.00", "1,150.00"), "Row 3 has more cells"],
    ["an open quote", 'Invoice,Amount,Vendor\nA,1.00,"Acme\nB,2.00,Bolt', "quotation mark in row 2"],
    ["a total with no label", `${CLEAN},,,3399.75`, "Row 6 has no invoice number or vendor"],
    ["other columns", "Name,Age\nA,3", "No header row"],
    ["nothing in it", "", "It is empty"],
  ])("with %s gets a message that names the cause, and no total", async (_, bytes, cause) => {
    const text = await check(bytes);
    expect(text).toContain(cause);
    expect(text).not.toContain("The total is");
  });

  test("cannot put markup into the answer", async () => {
    const text = await check("Invoice,Vendor,Amount\nA,a|b [c](d) </summary>,1.00");
    expect(text).toContain("| a\\|b \\[c\\](d) &lt;/summary> | 1 | 1.00 |");
  });

  test("is replaced by the sample when there is none, and the lead says so", async () => {
    const { said, text, files } = await play(sandboxes(), lead.name, firstMessage);
    expect(said[0]).toContain("No file is attached");
    expect(text).toMatch(/\*\*15,243\.09\*\*.*\*\*3 breaches\*\*/s);
    expect(files).toEqual([sampleFile.name]);
  });

  test("is not reviewed without Python, and the lead says why", async () => {
    const { text } = await play(
      sandboxes(),
      lead.name,
      firstMessage,
      { name: "a.csv", bytes: CLEAN },
      "PATH=/none; ",
    );
    expect(text).toMatch(/^I could not review the file\. [^\n]*install python3[^\n]*$/);
  });
});

describe("the script says plainly", () => {
  const turn = (agent: string, ...messages: object[]) =>
    nextTurn(
      Conversation.parse({
        messages: [{ role: "system", content: `You are ${agent}, an AI agent.` }, ...messages],
      }),
    );
  const attached = (name: string) => `Review\n\n<files>\n/home/user/${name} (1 bytes)\n</files>`;

  test.each([
    ["that a request is outside it", lead.name, "Write a poem", "outside my script"],
    ["that it has none for an agent", "Poet", firstMessage, "a script only for Finance Team Lead"],
    ["that a file is not a CSV", lead.name, attached("a.xlsx"), "cannot read a.xlsx"],
    ["that a specialist is missing", lead.name, attached("a.csv"), "needs Invoice Checker and"],
    ["that a tool is missing", checker.name, attached("a.csv"), "needs the tool `write_file`"],
  ])("%s", async (_, agent, content, words) => {
    expect(await turn(agent, { role: "user", content })).toEqual({ text: expect.stringContaining(words) });
  });

  test("that it cannot act on a message, and goes on", async () => {
    const { text } = await turn(
      checker.name,
      { role: "assistant", content: null, tool_calls: [{ function: { name: "bash" } }] },
      { role: "tool", content: "<summary>\nThe total is 5.\n</summary>" },
      { role: "user", content: "Message from Test Operator, the person in the chat:\nHurry" },
    );
    expect(text).toMatch(/cannot act on a message.*The total is 5/s);
  });

  test("that work went to the background, and later that a specialist was stopped", async () => {
    const call = { function: { name: "invoke_agent" } };
    const started = [
      { role: "assistant", content: null, tool_calls: [call, call] },
      {
        role: "tool",
        content: JSON.stringify({ run_id: "a", status: "completed", text: "The total is 5." }),
      },
      { role: "tool", content: JSON.stringify({ run_id: "b", status: "running" }) },
    ];
    const report = `<subagent_report>${JSON.stringify({ run_id: "b", status: "cancelled" })}</subagent_report>`;
    expect((await turn(lead.name, ...started)).text).toContain("in the background");
    expect((await turn(lead.name, ...started, { role: "user", content: report })).text).toBe(
      "The total is 5.\n\n**Expense Policy Advisor was stopped**, so its part is missing.",
    );
  });
});

describe("through the model client", () => {
  const connect = useModelServers();
  const model = modelAt(providerAt("", { kind: "demo", apiKey: null }), { name: DEMO_MODEL_NAME });
  const system = `You are ${lead.name}, an AI agent.`;

  test("the demo streams, calls tools and costs nothing", async () => {
    const { ask, deltas } = await connect([]);
    const tools = [{ name: "write_file", description: "", parameters: {} }];
    const result = await ask({ model, system, tools, messages: [user(firstMessage)] });
    expect(replyOf(result)).toMatchObject({ text: deltas.text, calls: [{ name: "write_file" }] });
    expect(result.usage.costUsd).toBe(0);
  });

  test("the demo stops in mid-sentence", async () => {
    const { ask } = await connect([]);
    const stop = new AbortController();
    const result = await ask({ model, system, signal: stop.signal, onDelta: () => stop.abort() });
    expect(result).toMatchObject({ outcome: "aborted", text: "I " });
  });
});
