-- What Prisma's schema cannot say.

-- Every request with an API key writes here. A crash of Postgres only resets the counts.
ALTER TABLE "RateLimit" SET UNLOGGED;

CREATE INDEX "Run_queued_idx" ON "Run" ("queuedAt") WHERE status = 'queued';

CREATE FUNCTION stamp_queued_run() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW."queuedAt" = now();
  RETURN NEW;
END $$;

CREATE TRIGGER "Run_born_queued" BEFORE INSERT ON "Run" FOR EACH ROW
  WHEN (NEW.status = 'queued')
  EXECUTE FUNCTION stamp_queued_run();

CREATE TRIGGER "Run_queued_or_admitted" BEFORE UPDATE ON "Run" FOR EACH ROW
  WHEN (NEW.status = 'queued' AND (OLD.status <> 'queued' OR OLD.state -> 'admitted' <> NEW.state -> 'admitted'))
  EXECUTE FUNCTION stamp_queued_run();
