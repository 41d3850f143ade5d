-- Every request with an API key writes here. A crash of Postgres only resets the counts.
ALTER TABLE "RateLimit" SET UNLOGGED;
