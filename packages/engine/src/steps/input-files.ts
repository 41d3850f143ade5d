import { FileRef } from "@retinue/contracts";
import type { Run } from "@retinue/db";
import type { Actor } from "@retinue/workspace";
import { z } from "zod";

const Files = z.array(FileRef);
const Changes = z.object({
  changes: z.array(z.object({ path: z.string(), content: z.object({ hash: z.string().optional() }) })),
});
const Unread = z.object({ mail: z.object({ files: Files }) });

/** By run: the files of a root's message, or those that came with a subagent's task. */
export async function inputFiles(
  actor: Actor,
  conversationId: string,
  runs: Pick<Run, "id" | "threadId" | "messageId" | "endedAt">[],
): Promise<Map<string, FileRef[]>> {
  const { prisma } = actor.services.db;
  const inChat = { workspaceId: actor.workspaceId, conversationId };
  const runId = { in: runs.map(({ id }) => id) };
  const threadId = { in: runs.map((run) => run.threadId) };
  // Reading a task moves it from the inbox to the thread, so the inbox is looked at first.
  const unread = await prisma.inboxItem.findMany({
    where: { ...inChat, threadId, body: { path: ["mail", "type"], equals: "task" } },
  });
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
  for (const item of unread) {
    const run = runs.find((each) => each.threadId === item.threadId && each.endedAt === null);
    if (run) found.set(run.id, Unread.parse(item.body).mail.files);
  }

  // A thread keeps paths and bytes. The same bytes were made downloadable as the task was sent.
  const given = tasks.map((task) => ({ runId: task.runId, ...Changes.parse(task.body) }));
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
