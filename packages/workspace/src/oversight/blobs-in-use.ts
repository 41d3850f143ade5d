import type { Services } from "../services.ts";

/**
 * Every blob that a workspace's rows name. Equal bytes are stored once, and a file in a sandbox has no
 * row of its own: the steps that wrote it, and the mail that carries it, hold its `hash`. A file
 * that was released by `releasedAfter` counts only through the messages that have it.
 */
export async function blobsInUse(
  services: Services,
  workspaceId: string,
  releasedAfter: Date,
): Promise<Set<string>> {
  const rows = await services.db.prisma.$queryRaw<{ hash: string }[]>`
    SELECT hash FROM "File"
    WHERE "workspaceId" = ${workspaceId} AND ("releasedAt" IS NULL OR "releasedAt" > ${releasedAfter})
    UNION
    SELECT unnest(ARRAY[hash, coalesce("liveHash", hash)]) FROM "Document"
    WHERE "workspaceId" = ${workspaceId} AND status <> 'deleted'
    UNION
    SELECT found #>> '{}' FROM (
      SELECT body FROM "Entry" WHERE "workspaceId" = ${workspaceId}
      UNION ALL SELECT body FROM "InboxItem" WHERE "workspaceId" = ${workspaceId}
      UNION ALL SELECT files FROM "SkillRevision" WHERE "workspaceId" = ${workspaceId}
      UNION ALL SELECT files FROM "RoutingCase" WHERE "workspaceId" = ${workspaceId}
      UNION ALL SELECT cases FROM "RoutingCheck" WHERE "workspaceId" = ${workspaceId} AND "endedAt" IS NULL
      UNION ALL SELECT files FROM "Trigger" WHERE "workspaceId" = ${workspaceId}
      UNION ALL SELECT payload FROM "Firing" WHERE "workspaceId" = ${workspaceId} AND status IN ('queued', 'running')
      UNION ALL SELECT body FROM "DeniedCall" WHERE "workspaceId" = ${workspaceId}
      UNION ALL SELECT jsonb_build_array(files, state) FROM "Message" WHERE "workspaceId" = ${workspaceId}
      UNION ALL SELECT jsonb_build_array(setup, files, state) FROM "Run" WHERE "workspaceId" = ${workspaceId}
    ) stored, jsonb_path_query(stored.body, 'strict $.**.hash ? (@ like_regex "^[0-9a-f]{64}$")') found`;
  return new Set(rows.map(({ hash }) => hash));
}
