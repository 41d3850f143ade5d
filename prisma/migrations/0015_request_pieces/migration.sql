-- AlterTable
ALTER TABLE "SentRequest" DROP COLUMN "body",
ADD COLUMN     "adaptations" TEXT[],
ADD COLUMN     "messagesHash" TEXT,
ADD COLUMN     "settings" TEXT NOT NULL,
ADD COLUMN     "systemHash" TEXT,
ADD COLUMN     "toolsHash" TEXT;

-- CreateTable
CREATE TABLE "RequestPiece" (
    "workspaceId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "previousHash" TEXT,
    "text" TEXT NOT NULL,

    CONSTRAINT "RequestPiece_pkey" PRIMARY KEY ("workspaceId","conversationId","hash")
);

-- AddForeignKey
ALTER TABLE "RequestPiece" ADD CONSTRAINT "RequestPiece_workspaceId_conversationId_fkey" FOREIGN KEY ("workspaceId", "conversationId") REFERENCES "Conversation"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
