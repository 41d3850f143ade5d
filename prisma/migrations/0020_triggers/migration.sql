-- CreateEnum
CREATE TYPE "FiringSource" AS ENUM ('schedule', 'webhook', 'manual');

-- CreateEnum
CREATE TYPE "FiringStatus" AS ENUM ('queued', 'running', 'completed', 'failed', 'stopped', 'skipped');

-- AlterTable
ALTER TABLE "Conversation" ADD COLUMN     "triggerId" TEXT;

-- CreateTable
CREATE TABLE "Trigger" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "input" TEXT,
    "files" JSONB NOT NULL,
    "budget" JSONB NOT NULL,
    "schedule" JSONB,
    "nextRunAt" TIMESTAMPTZ(3),
    "secret" TEXT,
    "paused" JSONB,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Trigger_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Firing" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "triggerId" TEXT NOT NULL,
    "source" "FiringSource" NOT NULL,
    "key" TEXT NOT NULL,
    "scheduledFor" TIMESTAMPTZ(3),
    "payload" JSONB,
    "status" "FiringStatus" NOT NULL,
    "reason" TEXT,
    "conversationId" TEXT,
    "usage" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Firing_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Trigger_nextRunAt_idx" ON "Trigger"("nextRunAt");

-- CreateIndex
CREATE UNIQUE INDEX "Trigger_workspaceId_id_key" ON "Trigger"("workspaceId", "id");

-- CreateIndex
CREATE INDEX "Firing_workspaceId_triggerId_createdAt_id_idx" ON "Firing"("workspaceId", "triggerId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Firing_status_triggerId_idx" ON "Firing"("status", "triggerId");

-- CreateIndex
CREATE UNIQUE INDEX "Firing_workspaceId_triggerId_source_key_key" ON "Firing"("workspaceId", "triggerId", "source", "key");

-- AddForeignKey
ALTER TABLE "Trigger" ADD CONSTRAINT "Trigger_workspaceId_agentId_fkey" FOREIGN KEY ("workspaceId", "agentId") REFERENCES "Agent"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Firing" ADD CONSTRAINT "Firing_workspaceId_triggerId_fkey" FOREIGN KEY ("workspaceId", "triggerId") REFERENCES "Trigger"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
