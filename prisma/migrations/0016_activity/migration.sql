-- CreateEnum
CREATE TYPE "ThumbValue" AS ENUM ('none', 'up', 'down');

-- CreateTable
CREATE TABLE "Call" (
    "runId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "callerId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "callerVersion" INTEGER NOT NULL,
    "kind" "RunKind" NOT NULL,
    "status" "RunStatus" NOT NULL,
    "test" BOOLEAN NOT NULL,
    "thumb" "ThumbValue" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "durationMs" DOUBLE PRECISION NOT NULL,
    "costUsd" DOUBLE PRECISION NOT NULL,
    "unpricedTokens" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Call_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "CallTally" (
    "workspaceId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "callerId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "callerVersion" INTEGER NOT NULL,
    "kind" "RunKind" NOT NULL,
    "status" "RunStatus" NOT NULL,
    "test" BOOLEAN NOT NULL,
    "thumb" "ThumbValue" NOT NULL,
    "part" BIGSERIAL NOT NULL,
    "calls" INTEGER NOT NULL,
    "costUsd" DECIMAL NOT NULL,
    "unpricedTokens" DOUBLE PRECISION NOT NULL,
    "durations" DECIMAL NOT NULL,

    CONSTRAINT "CallTally_pkey" PRIMARY KEY ("workspaceId","agentId","day","callerId","version","callerVersion","kind","status","test","thumb","part")
);

-- CreateTable
CREATE TABLE "Thumb" (
    "runId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "value" "ThumbValue" NOT NULL,
    "comment" TEXT NOT NULL,

    CONSTRAINT "Thumb_pkey" PRIMARY KEY ("runId")
);

-- CreateIndex
CREATE INDEX "Call_tally_idx" ON "Call"("workspaceId", "agentId", "callerId", "version", "callerVersion", "kind", "status", "test", "thumb", "createdAt", "runId");

-- CreateIndex
CREATE INDEX "CallTally_workspaceId_callerId_day_idx" ON "CallTally"("workspaceId", "callerId", "day");

-- CreateIndex
CREATE INDEX "CallTally_part_idx" ON "CallTally"("part");

-- CreateIndex
CREATE INDEX "Thumb_workspaceId_conversationId_idx" ON "Thumb"("workspaceId", "conversationId");

-- AddForeignKey
ALTER TABLE "Call" ADD CONSTRAINT "Call_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CallTally" ADD CONSTRAINT "CallTally_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Thumb" ADD CONSTRAINT "Thumb_workspaceId_conversationId_fkey" FOREIGN KEY ("workspaceId", "conversationId") REFERENCES "Conversation"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
