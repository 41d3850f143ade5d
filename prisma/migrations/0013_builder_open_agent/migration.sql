-- CreateTable
CREATE TABLE "OpenAgent" (
    "conversationId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,

    CONSTRAINT "OpenAgent_pkey" PRIMARY KEY ("conversationId")
);

-- CreateIndex
CREATE UNIQUE INDEX "OpenAgent_workspaceId_conversationId_key" ON "OpenAgent"("workspaceId", "conversationId");

-- AddForeignKey
ALTER TABLE "OpenAgent" ADD CONSTRAINT "OpenAgent_workspaceId_conversationId_fkey" FOREIGN KEY ("workspaceId", "conversationId") REFERENCES "Conversation"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
