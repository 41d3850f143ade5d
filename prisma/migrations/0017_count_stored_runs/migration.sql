-- Counts the runs that are already stored.
INSERT INTO "Call" ("runId", "workspaceId", "agentId", "callerId", version, "callerVersion", kind, status, test,
  thumb, "createdAt", "durationMs", "costUsd", "unpricedTokens")
SELECT r.id, r."workspaceId", r."agentId", coalesce(p."agentId", 'person'), greatest(r."agentVersion", 0),
  greatest(p."agentVersion", 0), r.kind, r.status, c.purpose <> 'chat', 'none', r."createdAt",
  extract(epoch FROM r."endedAt" - r."createdAt") * 1000, coalesce(a.cost, 0), coalesce(a.unpriced, 0)
FROM "Run" r
JOIN "Conversation" c ON c.id = r."conversationId"
LEFT JOIN "Run" p ON p.id = r."parentRunId"
LEFT JOIN (
  SELECT "runId", sum("costUsd") AS cost,
    sum("inputTokens" + "outputTokens") FILTER (WHERE "costUsd" IS NULL) AS unpriced
  FROM "Attempt" GROUP BY "runId") a ON a."runId" = r.id
WHERE r."endedAt" IS NOT NULL;

INSERT INTO "CallTally" ("workspaceId", "agentId", day, "callerId", version, "callerVersion", kind, status, test,
  thumb, part, calls, "costUsd", "unpricedTokens", durations)
SELECT "workspaceId", "agentId", ("createdAt" AT TIME ZONE 'UTC')::date, "callerId", version, "callerVersion", kind,
  status, test, thumb, 0, count(*), sum("costUsd"::numeric), sum("unpricedTokens"),
  sum(('1e' || 12 * floor(ln(greatest("durationMs", 1)) / ln(1.1::float8))::int)::numeric)
FROM "Call" GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10;

-- A live run is counted when it ends, with what its state says that it spent.
UPDATE "Run" r SET state = state || jsonb_build_object('spent', (
  SELECT jsonb_build_object('costUsd', coalesce(sum("costUsd"), 0), 'unpricedTokens',
    coalesce(sum("inputTokens" + "outputTokens") FILTER (WHERE "costUsd" IS NULL), 0))
  FROM "Attempt" a
  WHERE a."workspaceId" = r."workspaceId" AND a."conversationId" = r."conversationId" AND a."runId" = r.id))
WHERE "endedAt" IS NULL;
