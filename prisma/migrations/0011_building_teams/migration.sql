-- CreateEnum
CREATE TYPE "ConversationPurpose" AS ENUM ('chat', 'test', 'builder', 'assist', 'routing');

-- AlterTable
ALTER TABLE "Agent" ADD COLUMN     "builtIn" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "galleryKey" TEXT;

-- AlterTable
ALTER TABLE "AgentVersion" ADD COLUMN     "note" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "Conversation" ADD COLUMN     "draftVersion" INTEGER,
ADD COLUMN     "purpose" "ConversationPurpose" NOT NULL DEFAULT 'chat';

-- CreateTable
CREATE TABLE "DraftChange" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "before" JSONB,
    "after" JSONB NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'open',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "DraftChange_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RoutingCase" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "expected" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "RoutingCase_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RoutingCheck" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "RoutingCheck_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PromptTemplate" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "text" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "restricted" BOOLEAN NOT NULL DEFAULT false,
    "allowedIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PromptTemplate_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "DraftChange_workspaceId_conversationId_idx" ON "DraftChange"("workspaceId", "conversationId");

-- CreateIndex
CREATE INDEX "DraftChange_workspaceId_agentId_idx" ON "DraftChange"("workspaceId", "agentId");

-- CreateIndex
CREATE INDEX "RoutingCase_workspaceId_agentId_idx" ON "RoutingCase"("workspaceId", "agentId");

-- CreateIndex
CREATE INDEX "RoutingCheck_workspaceId_agentId_createdAt_idx" ON "RoutingCheck"("workspaceId", "agentId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "RoutingCheck_workspaceId_id_key" ON "RoutingCheck"("workspaceId", "id");

-- CreateIndex
CREATE INDEX "PromptTemplate_workspaceId_name_id_idx" ON "PromptTemplate"("workspaceId", "name", "id");

-- AddForeignKey
ALTER TABLE "DraftChange" ADD CONSTRAINT "DraftChange_workspaceId_agentId_fkey" FOREIGN KEY ("workspaceId", "agentId") REFERENCES "Agent"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftChange" ADD CONSTRAINT "DraftChange_workspaceId_conversationId_fkey" FOREIGN KEY ("workspaceId", "conversationId") REFERENCES "Conversation"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoutingCase" ADD CONSTRAINT "RoutingCase_workspaceId_agentId_fkey" FOREIGN KEY ("workspaceId", "agentId") REFERENCES "Agent"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoutingCheck" ADD CONSTRAINT "RoutingCheck_workspaceId_agentId_fkey" FOREIGN KEY ("workspaceId", "agentId") REFERENCES "Agent"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PromptTemplate" ADD CONSTRAINT "PromptTemplate_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
