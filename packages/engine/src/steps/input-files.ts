import { FileRef } from "@retinue/contracts";
import type { Run } from "@retinue/db";
import type { Actor } from "@retinue/workspace";
import { z } from "zod";

const Files = z.array(FileRef);
const Changes = z.object({
  changes: z.array(z.object({ path: z.string(), content: z.object({ hash: z.string().optional() }) })),
});
const Setup = z.object({
  given: z.object({ files: z.array(z.object({ name: z.string(), hash: z.string() })) }).optional(),
});

/** By run: the files of a root's message, or those that came with a subagent's task. */
export async function inputFiles(
  actor: Actor,
  conversationId: string,
  runs: Pick<Run, "id" | "threadId" | "messageId" | "setup">[],
): Promise<Map<string, FileRef[]>> {
  const { prisma } = actor.services.db;
  const inChat = { workspaceId: actor.workspaceId, conversationId };
  const runId = { in: runs.map(({ id }) => id) };
  const threadId = { in: runs.map((run) => run.threadId) };
  const [messages, tasks] = await Promise.all([
    prisma.message.findMany({
      where: { ...inChat, runId, id: { in: runs.map(({ messageId }) => messageId) } },
      select: { runId: true, files: true },
    }),
    prisma.entry.findMany({
      where: { ...inChat, threadId, runId, body: { path: ["source"], equals: "task" } },
      select: { runId: true, body: true },
    }),
  ]);

  const found = new Map(messages.map((message) => [message.runId, Files.parse(message.files)]));

  // A thread keeps paths and bytes. The same bytes were made downloadable as the task was sent.
  const given = runs.flatMap(({ id, setup }) => {
    const task = tasks.find((each) => each.runId === id);
    if (task) return { runId: id, ...Changes.parse(task.body) };
    // It has not read its task yet, or ended before it did.
    const files = Setup.parse(setup).given?.files;
    return files
      ? { runId: id, changes: files.map(({ name, hash }) => ({ path: name, content: { hash } })) }
      : [];
  });
  const hashes = given.flatMap(({ changes }) => changes.flatMap(({ content }) => content.hash ?? []));
  if (hashes.length === 0) return found;
  const kept = await prisma.file.findMany({
    where: { ...inChat, hash: { in: hashes } },
    select: { id: true, name: true, size: true, hash: true },
    orderBy: { createdAt: "asc" },
  });
  for (const task of given) {
    const files = task.changes.flatMap(({ path, content }) => {
      const same = kept.filter(({ hash }) => hash === content.hash);
      const file = same.find(({ name }) => name === path) ?? same[0];
      return file ? { id: file.id, name: path, size: file.size } : [];
    });
    found.set(task.runId, files);
  }
  return found;
}
