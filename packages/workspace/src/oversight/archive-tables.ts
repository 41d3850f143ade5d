import type { Scope } from "../access/actor.ts";

const ROWS_PER_BATCH = 200;

/** `from` and `columns` are SQL. `key` names the columns that order the rows and tell them apart. */
type Table = { file: string; from: string; key: string; columns: string };

/** Columns are named one by one, so that a secret which is added to a table stays out of the archive. */
export const ARCHIVE_TABLES: Table[] = [
  {
    file: "people",
    from: `(SELECT m.*, u.id, u.name, u.email, u.service FROM "Membership" m JOIN "User" u ON u.id = m."userId") p`,
    key: "id",
    columns: `name, email, service, role, "monthlyLimitUsd", "createdAt"`,
  },
  { file: "groups", from: `"Group"`, key: "id", columns: `name, "createdAt"` },
  { file: "group-members", from: `"GroupMember"`, key: `"groupId", "userId"`, columns: "" },
  {
    file: "providers",
    // Some gateways take their key in the address's query.
    from: `"Provider"`,
    key: "id",
    columns: `kind, name, split_part("baseUrl", '?', 1) AS "baseUrl", models, "createdAt"`,
  },
  {
    file: "integrations",
    // A command's arguments are the operator's, and may hold a secret.
    from: `"Integration"`,
    key: "id",
    columns: `kind, name, slug, description, split_part(address, '?', 1) AS address, auth,
      settings - 'arguments' AS settings, tools, "authorId", restricted, "allowedIds", "createdAt"`,
  },
  { file: "web-search", from: `"SearchSetting"`, key: "service", columns: "address" },
  { file: "image-generation", from: `"ImageSetting"`, key: `"providerId"`, columns: `model, "priceUsd"` },
  {
    file: "agents",
    from: `"Agent"`,
    key: "id",
    columns: `name, draft, "liveVersion", "builtIn", "galleryKey", "createdAt", "updatedAt", "deletedAt"`,
  },
  {
    file: "agent-versions",
    from: `"AgentVersion"`,
    key: `"agentId", version`,
    columns: `config, note, "publishedById", "createdAt"`,
  },
  {
    file: "prompt-templates",
    from: `"PromptTemplate"`,
    key: "id",
    columns: `name, description, text, "authorId", restricted, "allowedIds", "updatedAt"`,
  },
  {
    file: "triggers",
    from: `"Trigger"`,
    key: "id",
    columns: `"userId", "agentId", name, message, input, files, budget, schedule, paused, "createdAt"`,
  },
  {
    file: "trigger-firings",
    from: `"Firing"`,
    key: "id",
    columns: `"triggerId", source, status, reason, "conversationId", usage, "scheduledFor", "createdAt", "endedAt"`,
  },
  {
    file: "webhooks",
    // An address may hold a token.
    from: `"WebhookEndpoint"`,
    key: "id",
    columns: `"userId", name, substring(url from '://(?:[^/?#]*@)?([^/?#]+)') AS host, scope, events, "agentIds",
      subagents, "offReason", "createdAt"`,
  },
  {
    file: "webhook-deliveries",
    from: `"WebhookDelivery"`,
    key: "id",
    columns: `"endpointId", "conversationId", type, body, status, attempts, "createdAt"`,
  },
  {
    file: "routing-tests",
    from: `"RoutingCase"`,
    key: "id",
    columns: `"agentId", message, files, expected, "runToEnd", "createdAt"`,
  },
  {
    file: "routing-checks",
    from: `"RoutingCheck"`,
    key: "id",
    columns: `"agentId", "userId", "draftVersion", "liveVersion", cases, "stopReason", "createdAt", "endedAt"`,
  },
  {
    file: "routing-tries",
    from: `"RoutingTry"`,
    key: `"checkId", number`,
    columns: `"caseId", version, status, "conversationId", seen, reason, "durationMs", usage`,
  },
  {
    file: "draft-changes",
    from: `"DraftChange"`,
    key: "id",
    columns: `"agentId", "conversationId", before, after, status, "createdAt"`,
  },
  { file: "grants", from: `"Grant"`, key: `"agentId", "subjectId"`, columns: `"userId", "groupId", role` },
  {
    file: "access-requests",
    from: `"AccessRequest"`,
    key: "id",
    columns: `"agentId", "subjectId", "requestedById", note, status, "createdAt", "decidedAt"`,
  },
  {
    file: "connections",
    from: `"Connection"`,
    key: "id",
    columns: `"integrationId", "userId", name, "isDefault", shared, problem, "createdAt", "lastUsedAt"`,
  },
  {
    file: "skills",
    from: `"Skill"`,
    key: "id",
    columns: `name, description, revision, "authorId", restricted, "allowedIds", "updatedAt"`,
  },
  {
    file: "skill-revisions",
    from: `"SkillRevision"`,
    key: `"skillId", revision`,
    columns: `name, description, files, "createdAt", "endedAt"`,
  },
  {
    file: "collections",
    from: `"Collection"`,
    key: "id",
    columns: `name, description, "authorId", restricted, "allowedIds", "createdAt"`,
  },
  {
    file: "documents",
    from: `(SELECT * FROM "Document" WHERE status <> 'deleted') d`,
    key: "id",
    columns: `"collectionId", name, size, hash, status, reason, "liveName", "liveHash", notes, "uploadedAt"`,
  },
  {
    file: "chats",
    from: `"Conversation"`,
    key: "id",
    columns: `"userId", "agentId", purpose, title, shared, "createdAt", "updatedAt"`,
  },
  {
    file: "messages",
    from: `"Message"`,
    key: `"conversationId", number`,
    columns: `id, "runId", text, files, replaced, "createdAt"`,
  },
  {
    file: "runs",
    from: `"Run"`,
    key: `"conversationId", number`,
    columns: `id, "messageId", "parentRunId", "threadId", kind, "agentId", "agentVersion", name, task, status,
      reason, text, output, files, citations, "createdAt", "endedAt"`,
  },
  {
    file: "entries",
    from: `"Entry"`,
    key: `"conversationId", "threadId", position`,
    columns: `"runId", "messageId", body`,
  },
  { file: "events", from: `"Event"`, key: `"conversationId", id`, columns: "body" },
  {
    file: "requests",
    from: `"SentRequest"`,
    key: "id",
    columns: `"conversationId", settings, "systemHash", "toolsHash", "messagesHash", adaptations`,
  },
  {
    file: "request-pieces",
    from: `"RequestPiece"`,
    key: `"conversationId", hash`,
    columns: `"previousHash", text`,
  },
  {
    file: "reruns",
    from: `"Rerun"`,
    key: `"runId"`,
    columns: `"conversationId", "originalRunId", model, "createdAt"`,
  },
  { file: "thumbs", from: `"Thumb"`, key: `"runId"`, columns: `"conversationId", value, comment` },
  {
    file: "calls",
    from: `"Call"`,
    key: `"runId"`,
    columns: `"agentId", "callerId", version, "callerVersion", kind, status, test, thumb, "createdAt", "durationMs", "costUsd", "unpricedTokens"`,
  },
  {
    file: "usage",
    from: `"Attempt"`,
    key: "id",
    columns: `"userId", "conversationId", "runId", "agentId", "providerId", model, outcome, "inputTokens",
      "cachedInputTokens", "outputTokens", "costUsd", estimated, "startedAt", "endedAt"`,
  },
  {
    file: "audit",
    from: `"AuditEvent"`,
    key: "id",
    columns: `"actorId", "actorName", action, "targetId", "targetName", details, "createdAt"`,
  },
];

/** A table's rows as JSON, in batches. No connection is held between them, however slowly they are taken. */
export async function* rowsOf(
  { services, workspaceId }: Scope,
  { from, key, columns }: Table,
): AsyncIterable<string[]> {
  let last: unknown[] = [];
  while (true) {
    const after =
      last.length > 0 ? `AND (${key}) > (${last.map((_, index) => `$${index + 2}`).join(", ")})` : "";
    const { rows } = await services.db.pool.query<{ line: string; lastKey: unknown[] }>(
      `SELECT row_to_json(batch)::text AS line, json_build_array(${key}) AS "lastKey"
       FROM (SELECT ${[key, columns].filter(Boolean).join(", ")} FROM ${from} WHERE "workspaceId" = $1 ${after}
         ORDER BY ${key} LIMIT ${ROWS_PER_BATCH}) batch
       ORDER BY ${key}`,
      [workspaceId, ...last],
    );
    yield rows.map(({ line }) => line);
    const lastOfFullBatch = rows[ROWS_PER_BATCH - 1];
    if (!lastOfFullBatch) return;
    last = lastOfFullBatch.lastKey;
  }
}
