-- CreateEnum
CREATE TYPE "DocumentStatus" AS ENUM ('queued', 'reading', 'indexing', 'ready', 'failed', 'deleted');

-- CreateTable
CREATE TABLE "Collection" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "authorId" TEXT NOT NULL,
    "restricted" BOOLEAN NOT NULL DEFAULT false,
    "allowedIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "storedPassages" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Collection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Document" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "collectionId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "status" "DocumentStatus" NOT NULL DEFAULT 'queued',
    "percent" INTEGER NOT NULL DEFAULT 0,
    "reason" TEXT,
    "liveName" TEXT,
    "liveSize" INTEGER,
    "liveHash" TEXT,
    "liveEpoch" INTEGER,
    "passageCount" INTEGER NOT NULL DEFAULT 0,
    "notes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "embeddedSpace" TEXT,
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "leaseUntil" TIMESTAMPTZ(3),
    "dueAt" TIMESTAMPTZ(3),
    "losses" INTEGER NOT NULL DEFAULT 0,
    "uploadedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Document_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Passage" (
    "id" BIGSERIAL NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,
    "epoch" INTEGER NOT NULL,
    "location" TEXT,
    "text" TEXT NOT NULL,
    "termCount" INTEGER NOT NULL,
    "terms" tsvector NOT NULL,

    CONSTRAINT "Passage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Term" (
    "workspaceId" TEXT NOT NULL,
    "collectionId" TEXT NOT NULL,
    "term" TEXT NOT NULL,
    "passages" INTEGER NOT NULL,

    CONSTRAINT "Term_pkey" PRIMARY KEY ("collectionId","term")
);

-- CreateTable
CREATE TABLE "EmbeddingModel" (
    "workspaceId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "dimensions" INTEGER NOT NULL,
    "space" TEXT NOT NULL,
    "problem" TEXT,

    CONSTRAINT "EmbeddingModel_pkey" PRIMARY KEY ("workspaceId")
);

-- CreateTable
CREATE TABLE "Embedding" (
    "passageId" BIGINT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "collectionId" TEXT NOT NULL,
    "space" TEXT NOT NULL,
    "signs" VARBIT NOT NULL,
    "vector" REAL[],

    CONSTRAINT "Embedding_pkey" PRIMARY KEY ("passageId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Collection_workspaceId_id_key" ON "Collection"("workspaceId", "id");

-- CreateIndex
CREATE INDEX "Document_workspaceId_collectionId_idx" ON "Document"("workspaceId", "collectionId");

-- CreateIndex
CREATE INDEX "Document_dueAt_idx" ON "Document"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Document_workspaceId_id_key" ON "Document"("workspaceId", "id");

-- CreateIndex
CREATE INDEX "Passage_documentId_epoch_id_idx" ON "Passage"("documentId", "epoch", "id");

-- CreateIndex
CREATE INDEX "Passage_terms_idx" ON "Passage" USING GIN ("terms");

-- CreateIndex
CREATE INDEX "Embedding_collectionId_space_idx" ON "Embedding"("collectionId", "space");

-- AddForeignKey
ALTER TABLE "Collection" ADD CONSTRAINT "Collection_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_workspaceId_collectionId_fkey" FOREIGN KEY ("workspaceId", "collectionId") REFERENCES "Collection"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Passage" ADD CONSTRAINT "Passage_workspaceId_documentId_fkey" FOREIGN KEY ("workspaceId", "documentId") REFERENCES "Document"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Term" ADD CONSTRAINT "Term_workspaceId_collectionId_fkey" FOREIGN KEY ("workspaceId", "collectionId") REFERENCES "Collection"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EmbeddingModel" ADD CONSTRAINT "EmbeddingModel_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Embedding" ADD CONSTRAINT "Embedding_passageId_fkey" FOREIGN KEY ("passageId") REFERENCES "Passage"("id") ON DELETE CASCADE ON UPDATE CASCADE;
