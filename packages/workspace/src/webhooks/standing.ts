/**
 * SQL for why the endpoint `e` hears nothing: a WebhookOffReason, or null while it is on. A lost role or key is
 * derived here and never stored, so it takes effect with the very commit that takes it away.
 */
export const WEBHOOK_OFF_REASON = `CASE
  WHEN e.scope = 'workspace' AND NOT EXISTS (SELECT FROM "Membership" m
    WHERE m."workspaceId" = e."workspaceId" AND m."userId" = e."userId" AND m.role IN ('owner', 'admin'))
    THEN 'not_admin'
  WHEN e."offReason" IS NOT NULL THEN e."offReason"
  WHEN e."keyId" IS NOT NULL AND NOT EXISTS (SELECT FROM "ApiKey" k
    WHERE k.id = e."keyId" AND k."revokedAt" IS NULL AND (k."expiresAt" IS NULL OR k."expiresAt" > now()))
    THEN 'key_ended' END`;
