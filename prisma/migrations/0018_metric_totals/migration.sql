-- CreateTable
CREATE TABLE "MetricTotals" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "totals" JSONB NOT NULL DEFAULT '[]',
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MetricTotals_pkey" PRIMARY KEY ("id")
);
