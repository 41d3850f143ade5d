INSERT INTO "Tier"
  ("id", "name", "parallelPerChat", "parallelPerWorkspace", "subagentsPerMessage", "depthCeiling", "requestsPerMinute")
VALUES
  ('free', 'Free', 2, 10, 50, 3, 1500),
  ('starter', 'Starter', 4, 40, 200, 5, 3000),
  ('pro', 'Pro', 15, 200, 1000, NULL, 30000),
  ('enterprise', 'Enterprise', 15, 1000, 1000, NULL, 30000);
