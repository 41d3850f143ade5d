-- DropIndex
DROP INDEX "CallTally_part_idx";

-- DropIndex
DROP INDEX "Conversation_starvedSince_idx";

-- DropIndex
DROP INDEX "Run_status_idx";

-- DropIndex
DROP INDEX "Run_leaseUntil_idx";

-- DropIndex
DROP INDEX "Run_dueAt_idx";

-- DropIndex
DROP INDEX "Wait_status_kind_emailedAt_idx";

-- DropIndex
DROP INDEX "Document_dueAt_idx";

-- DropIndex
DROP INDEX "RoutingCheck_endedAt_idx";

-- DropIndex
DROP INDEX "Trigger_nextRunAt_idx";

-- DropIndex
DROP INDEX "WebhookDelivery_endpointId_dueAt_idx";

-- DropIndex
DROP INDEX "WebhookDelivery_dueAt_idx";

-- CreateTable
CREATE TABLE "DeletedWorkspace" (
    "id" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DeletedWorkspace_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "CallTally_workspaceId_part_idx" ON "CallTally"("workspaceId", "part") WHERE (part > 0);

-- CreateIndex
CREATE INDEX "Conversation_listed_idx" ON "Conversation"("workspaceId", "userId", "purpose", "updatedAt" DESC, "id") WHERE ("triggerId" IS NULL);

-- CreateIndex
CREATE INDEX "Conversation_idle_idx" ON "Conversation"("workspaceId", "updatedAt") WHERE (idle);

-- CreateIndex
CREATE INDEX "Conversation_workspaceId_starvedSince_idx" ON "Conversation"("workspaceId", "starvedSince") WHERE ("starvedSince" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Message_runId_idx" ON "Message"("runId");

-- CreateIndex
CREATE INDEX "Message_with_files_idx" ON "Message"("workspaceId", "conversationId") WHERE (files <> '[]');

-- CreateIndex
CREATE INDEX "Run_messageId_idx" ON "Run"("messageId");

-- CreateIndex
CREATE INDEX "Run_roots_idx" ON "Run"("conversationId", "number") WHERE ("parentRunId" IS NULL);

-- CreateIndex
CREATE INDEX "Run_live_idx" ON "Run"("status", "workspaceId") WHERE (status IN ('queued', 'running', 'waiting'));

-- CreateIndex
CREATE INDEX "Run_dueAt_idx" ON "Run"("dueAt") WHERE ("dueAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Wait_to_email_idx" ON "Wait"("createdAt") WHERE (status = 'pending' AND kind NOT IN ('child', 'delay') AND "emailedAt" IS NULL);

-- CreateIndex
CREATE INDEX "Document_dueAt_idx" ON "Document"("dueAt") WHERE ("dueAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "RoutingCheck_running_idx" ON "RoutingCheck"("id") WHERE ("endedAt" IS NULL);

-- CreateIndex
CREATE INDEX "Trigger_nextRunAt_idx" ON "Trigger"("nextRunAt") WHERE ("nextRunAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "WebhookDelivery_endpointId_dueAt_idx" ON "WebhookDelivery"("endpointId", "dueAt") WHERE ("dueAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "WebhookDelivery_dueAt_idx" ON "WebhookDelivery"("dueAt") WHERE ("dueAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Cleanup_dueAt_idx" ON "Cleanup"("dueAt");
