import { knownTimeZone, ROUTING_LIMITS } from "@retinue/contracts";
import type { RoutingCheck, RoutingTry } from "@retinue/db";
import { newId } from "@retinue/infra";
import { defaultModel, type Services, type StoredCase, versionConfig } from "@retinue/workspace";
import { acceptMessage } from "../chat/messages.ts";
import { transition } from "../store/transition.ts";

/** Gives queued tries their chats, as far as there is room. The check's lock lets one worker count at a time. */
export function openTries({ db }: Services, check: RoutingCheck): Promise<void> {
  const { workspaceId, id: checkId, userId, agentId } = check;
  return db.prisma.$transaction(async (tx) => {
    const going = await tx.$queryRaw<unknown[]>`
      SELECT id FROM "RoutingCheck"
      WHERE "workspaceId" = ${workspaceId} AND id = ${checkId} AND "stopReason" IS NULL FOR NO KEY UPDATE`;
    if (going.length === 0) return;
    const running = await tx.routingTry.count({ where: { workspaceId, checkId, status: "running" } });
    const next = await tx.routingTry.findMany({
      where: { workspaceId, checkId, status: "queued" },
      orderBy: { number: "asc" },
      take: ROUTING_LIMITS.triesAtOnce - running,
    });
    for (const { number, version } of next) {
      const id = newId();
      const draftVersion = version < 0 ? version : null;
      await tx.conversation.create({
        data: { id, workspaceId, userId, agentId, purpose: "routing", draftVersion },
      });
      await tx.routingTry.updateMany({
        where: { workspaceId, checkId, number },
        data: { status: "running", conversationId: id },
      });
    }
  });
}

/** Sends the case to the very version that the check began with. A second sending does nothing. */
export async function sendCase(
  services: Services,
  { workspaceId, userId, agentId }: RoutingCheck,
  { version, conversationId }: Pick<RoutingTry, "version"> & { conversationId: string },
  { message, files, runToEnd }: StoredCase,
): Promise<void> {
  const scope = { services, workspaceId, userId };
  const [config, workspaceModel, person] = await Promise.all([
    versionConfig(scope, agentId, version),
    defaultModel(scope),
    services.db.prisma.user.findUniqueOrThrow({ where: { id: userId } }),
  ]);
  await transition(services, { workspaceId, conversationId }, (chat) => {
    if (chat.row.lastMessageId !== null) return;
    acceptMessage(chat, {
      text: message,
      files: files.map((file) => chat.keepFile(file)),
      idempotencyKey: null,
      replaces: undefined,
      agent: { id: agentId, version, config },
      setup: {
        ...(runToEnd || config.chain ? {} : { stopsAtRouting: true }),
        model: config.model ?? workspaceModel,
        person: { name: person.name, timeZone: knownTimeZone(undefined, person.timeZone) },
        chatFiles: true,
        parentConversation: false,
        toolScope: null,
        siblings: [],
        siblingCount: 0,
      },
    });
  });
}
