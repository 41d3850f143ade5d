-- What Prisma's schema cannot say.

-- Every request with an API key writes here. A crash of Postgres only resets the counts.
ALTER TABLE "RateLimit" SET UNLOGGED;

CREATE INDEX "Run_queued_idx" ON "Run" ("queuedAt") WHERE status = 'queued';
