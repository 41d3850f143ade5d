import { randomUUID } from "node:crypto";
import { addAbortSignal } from "node:stream";
import { text as readAll } from "node:stream/consumers";
import { hasEnded, LIMITS, messageOf, RetinueError, type RunStatus } from "@retinue/contracts";
import { findAgent } from "../agents.ts";
import { graceAfter, patiently } from "../calls.ts";
import type { Connection } from "../connection.ts";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import { json, print, spent, tell } from "../output.ts";
import { attachments, fromHere, makeFolder, upload } from "./files.ts";
import { download, outcomeOf } from "./outcome.ts";
import { RunTree } from "./tree.ts";
import { watch } from "./watch.ts";

export type RunOptions = { file?: string[]; out?: string; whenAsked?: "wait" | "exit"; json?: boolean };

const EXIT_OF = {
  completed: EXIT.ok,
  error: EXIT.failed,
  timeout: EXIT.unfinished,
  cancelled: EXIT.stopped,
  queued: EXIT.waiting,
  running: EXIT.waiting,
  waiting: EXIT.waiting,
} satisfies Record<RunStatus, ExitCode>;

/** All that can be refused is checked before there is a chat. */
async function prepare(message: string, options: RunOptions, stop: AbortSignal) {
  const files = await attachments(options.file ?? []);
  const text = message === "-" ? await readAll(addAbortSignal(stop, process.stdin)) : message;
  if (!text.trim() && files.length === 0) throw new RetinueError("invalid_input", "The message is empty.");
  if (text.length > LIMITS.messageChars) {
    const limit = LIMITS.messageChars.toLocaleString("en");
    throw new RetinueError(
      "invalid_input",
      `The message is over ${limit} characters. Attach it with --file.`,
    );
  }
  const folder = fromHere(options.out ?? ".");
  await makeFolder(folder);
  return { files, text, folder };
}

async function startChat(connection: Connection, agentName: string, files: File[], stop: AbortSignal) {
  const { api, url } = connection;
  const [agent, { workspace }, { workers }] = await Promise.all([
    findAgent(api, agentName),
    api.workspace.me(),
    api.workspace.status(),
  ]);
  const fileIds = [];
  for (const file of files) fileIds.push((await patiently(() => upload(connection, file), stop)).id);
  const { id } = await api.conversations.create({ agentId: agent.id });
  if (workers === 0) tell("No worker is running, so this waits until one starts.");
  return { id, fileIds, link: `${url}/chat/${id}?workspace=${workspace.id}` };
}

export async function run(
  connection: Connection,
  { agent, message }: { agent: string; message: string },
  options: RunOptions,
  stop: AbortSignal,
): Promise<ExitCode> {
  const { files, text, folder } = await prepare(message, options, stop);
  const { id, fileIds, link } = await startChat(connection, agent, files, stop);
  tell(`Chat: ${link}`);

  // Ctrl-C does not cut the message off, which might then arrive after the order to stop.
  const grace = graceAfter(stop);
  const lasting = connection.until(grace);
  const context = { idempotencyKey: randomUUID() };
  const send = () => lasting.api.conversations.send({ id, text, fileIds }, { context });
  const { runId } = await patiently(send, stop);

  const tree = new RunTree();
  const ending = await watch(lasting, { id, link, tree, whenAsked: options.whenAsked }, stop, grace).catch(
    (error: unknown) => {
      tell(`${messageOf(error)} The run may still be going: ${link}`);
      return null;
    },
  );
  if (!ending) return stop.aborted ? EXIT.interrupted : EXIT.refused;

  const outcome = await outcomeOf(lasting, runId, tree, grace);
  const status = ending === "waiting" ? ending : outcome.status;
  if (!options.json && outcome.text) print(outcome.text);
  const saved = [];
  for (const file of outcome.files)
    saved.push({ ...file, path: ending === "idle" ? await download(connection, file, folder, stop) : null });
  if (options.json) print(json({ ...outcome, status, files: saved, runId, conversationId: id, link }));
  if (hasEnded(status)) tell([status, outcome.reason, spent(outcome.usage)].filter(Boolean).join(" · "));

  if (ending === "interrupted") return EXIT.interrupted;
  return status === "completed" && saved.some(({ path }) => !path) ? EXIT.refused : EXIT_OF[status];
}
