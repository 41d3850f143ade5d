-- CreateTable
CREATE TABLE "SearchSetting" (
    "workspaceId" TEXT NOT NULL,
    "service" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "encryptedKey" TEXT,
    "allowPrivateAddress" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "SearchSetting_pkey" PRIMARY KEY ("workspaceId")
);

-- CreateTable
CREATE TABLE "ImageSetting" (
    "workspaceId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "priceUsd" DOUBLE PRECISION,

    CONSTRAINT "ImageSetting_pkey" PRIMARY KEY ("workspaceId")
);

-- AddForeignKey
ALTER TABLE "SearchSetting" ADD CONSTRAINT "SearchSetting_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImageSetting" ADD CONSTRAINT "ImageSetting_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
