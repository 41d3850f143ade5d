ALTER TABLE "Trigger" RENAME COLUMN "secret" TO "encryptedSecret";
