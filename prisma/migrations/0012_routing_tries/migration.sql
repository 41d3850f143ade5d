-- CreateEnum
CREATE TYPE "RoutingTryStatus" AS ENUM ('queued', 'running', 'passed', 'failed', 'error', 'stopped');

-- AlterTable
ALTER TABLE "RoutingCase" ADD COLUMN     "files" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "runToEnd" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "RoutingCheck" ADD COLUMN     "cases" JSONB NOT NULL,
ADD COLUMN     "draftVersion" INTEGER NOT NULL,
ADD COLUMN     "endedAt" TIMESTAMPTZ(3),
ADD COLUMN     "liveVersion" INTEGER,
ADD COLUMN     "stopReason" TEXT;

-- CreateTable
CREATE TABLE "RoutingTry" (
    "workspaceId" TEXT NOT NULL,
    "checkId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "caseId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "status" "RoutingTryStatus" NOT NULL DEFAULT 'queued',
    "conversationId" TEXT,
    "seen" JSONB,
    "reason" TEXT,
    "durationMs" INTEGER,
    "usage" JSONB,

    CONSTRAINT "RoutingTry_pkey" PRIMARY KEY ("workspaceId","checkId","number")
);

-- CreateIndex
CREATE INDEX "RoutingCheck_endedAt_idx" ON "RoutingCheck"("endedAt");

-- AddForeignKey
ALTER TABLE "RoutingTry" ADD CONSTRAINT "RoutingTry_workspaceId_checkId_fkey" FOREIGN KEY ("workspaceId", "checkId") REFERENCES "RoutingCheck"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
