-- DropForeignKey
ALTER TABLE "Embedding" DROP CONSTRAINT "Embedding_passageId_fkey";

-- AlterTable
ALTER TABLE "Embedding" DROP CONSTRAINT "Embedding_pkey",
ADD CONSTRAINT "Embedding_pkey" PRIMARY KEY ("workspaceId", "passageId");

-- CreateIndex
CREATE UNIQUE INDEX "Passage_id_workspaceId_key" ON "Passage"("id", "workspaceId");

-- AddForeignKey
ALTER TABLE "Embedding" ADD CONSTRAINT "Embedding_workspaceId_passageId_fkey" FOREIGN KEY ("workspaceId", "passageId") REFERENCES "Passage"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
