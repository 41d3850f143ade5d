-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "refreshingUntil" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "ConnectionSignIn" (
    "stateHash" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "boundTo" TEXT NOT NULL,
    "encryptedDetails" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ConnectionSignIn_pkey" PRIMARY KEY ("stateHash")
);

-- CreateIndex
CREATE INDEX "ConnectionSignIn_workspaceId_integrationId_idx" ON "ConnectionSignIn"("workspaceId", "integrationId");

-- CreateIndex
CREATE INDEX "ConnectionSignIn_workspaceId_userId_idx" ON "ConnectionSignIn"("workspaceId", "userId");

-- AddForeignKey
ALTER TABLE "ConnectionSignIn" ADD CONSTRAINT "ConnectionSignIn_workspaceId_integrationId_fkey" FOREIGN KEY ("workspaceId", "integrationId") REFERENCES "Integration"("workspaceId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ConnectionSignIn" ADD CONSTRAINT "ConnectionSignIn_workspaceId_userId_fkey" FOREIGN KEY ("workspaceId", "userId") REFERENCES "Membership"("workspaceId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;
