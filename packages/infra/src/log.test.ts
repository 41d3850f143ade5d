import { expect, test } from "vitest";
import { loadConfig } from "./config/config.ts";
import { createLogger } from "./log.ts";

test("log lines are JSON without secrets, in fields, messages and errors alike", () => {
  const config = loadConfig({
    DATABASE_URL: "postgresql://retinue:hidden@password@db.example.com/retinue",
    OPENAI_API_KEY: "sk-hidden-instance",
    RETINUE_AUTH_SECRET: 'hidden "auth"'.padEnd(32, "a"),
    RETINUE_ENCRYPTION_KEY: "hidden".padEnd(32, "e"),
    RETINUE_SIGN_UP_TOKEN: "hidden".padEnd(32, "s"),
  });
  const lines: string[] = [];
  createLogger(config, "worker", { write: (line) => lines.push(line) }).error(
    {
      config,
      model: { provider: { name: "Groq", apiKey: "hidden" } },
      request: { headers: { authorization: "Bearer hidden" } },
      error: new Error("Call failed", { cause: new Error("Incorrect key sk-hidden-instance") }),
    },
    `Signed with ${config.secrets.auth}`,
  );
  expect(lines.join()).not.toMatch(/hidden|password/);
  expect(JSON.parse(lines.join())).toMatchObject({
    level: "error",
    process: "worker",
    msg: "Signed with [redacted]",
    config: { databaseUrl: "postgresql://retinue:[redacted]@db.example.com/retinue" },
    model: { provider: { name: "Groq" } },
    error: { message: "Call failed: Incorrect key [redacted]" },
  });
});
