-- AlterTable
ALTER TABLE "Workspace" ADD COLUMN     "editorsSeeRunsSince" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "SentRequest" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "body" JSONB NOT NULL,

    CONSTRAINT "SentRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Rerun" (
    "runId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "originalRunId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Rerun_pkey" PRIMARY KEY ("runId")
);

-- CreateIndex
CREATE INDEX "SentRequest_workspaceId_conversationId_idx" ON "SentRequest"("workspaceId", "conversationId");

-- CreateIndex
CREATE INDEX "Rerun_workspaceId_conversationId_idx" ON "Rerun"("workspaceId", "conversationId");

-- CreateIndex
CREATE INDEX "Rerun_workspaceId_originalRunId_idx" ON "Rerun"("workspaceId", "originalRunId");

-- AddForeignKey
ALTER TABLE "SentRequest" ADD CONSTRAINT "SentRequest_workspaceId_conversationId_fkey" FOREIGN KEY ("workspaceId", "conversationId") REFERENCES "Conversation"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rerun" ADD CONSTRAINT "Rerun_workspaceId_conversationId_fkey" FOREIGN KEY ("workspaceId", "conversationId") REFERENCES "Conversation"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
