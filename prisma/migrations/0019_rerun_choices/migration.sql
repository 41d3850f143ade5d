-- AlterTable
ALTER TABLE "Rerun" ADD COLUMN     "model" JSONB,
ADD COLUMN     "withheld" TEXT[];
