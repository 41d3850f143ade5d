import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "yaml";
import { z } from "zod";

const FILE = resolve(import.meta.dirname, "../../../../docker-compose.yml");
const VARIABLE = /\$\$|\$\{(\w+):([-?])([^}]*)\}/g;

const Service = z.object({
  image: z.string(),
  command: z.array(z.string()).default([]),
  environment: z.record(z.string(), z.string()).default({}),
  healthcheck: z.object({ test: z.array(z.string()) }).optional(),
});
export type ComposeService = z.infer<typeof Service>;

const Compose = z.object({ services: z.record(z.string(), z.unknown()) });

/** A service of docker-compose.yml, as Compose reads it with these variables in `.env`. */
export function composeService(name: string, dotEnv: Record<string, string>): ComposeService {
  const fill = (text: string) =>
    text.replace(VARIABLE, (whole, variable: string, kind: string, fallback: string) => {
      if (whole === "$$") return "$";
      if (!dotEnv[variable] && kind === "?") throw new Error(`docker-compose.yml requires ${variable}.`);
      return dotEnv[variable] || fallback;
    });
  const { services } = Compose.parse(parse(readFileSync(FILE, "utf8"), { merge: true }));
  return Service.parse(
    JSON.parse(JSON.stringify(services[name]), (_, value) =>
      typeof value === "string" ? fill(value) : value,
    ),
  );
}
