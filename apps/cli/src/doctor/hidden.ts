import { unescape as decode } from "node:querystring";
import { cut } from "@retinue/contracts";
import type { Settings } from "@retinue/infra";
import { oneLine } from "../remote/output.ts";

/** Shorter ones are placeholders, and hiding them would garble every word. */
const SHORTEST_SECRET_CHARS = 4;
const SECRET_PARAMETER = /pass|key|token|secret/i;
const LONGEST_CAUSE_CHARS = 400;

function secretsIn(address: string | null | undefined): string[] {
  const url = URL.parse(address ?? "");
  if (!url) return [];
  const inQuery = [...url.searchParams].flatMap(([name, value]) =>
    SECRET_PARAMETER.test(name) ? value : [],
  );
  return [url.password, decode(url.password), ...inQuery];
}

/** A server may repeat in its error what it was sent. */
export function withoutSecrets(cause: string, settings: Settings): string {
  const { databaseUrl, redisUrl, instanceModel, bucket } = settings;
  const hidden = [
    ...[databaseUrl, redisUrl, instanceModel?.baseUrl].flatMap(secretsIn),
    instanceModel?.apiKey ?? "",
    bucket?.credentials?.secretAccessKey ?? "",
    bucket?.credentials?.sessionToken ?? "",
  ]
    .filter((secret) => secret.length >= SHORTEST_SECRET_CHARS)
    .reduce((text, secret) => text.replaceAll(secret, "[hidden]"), cause);
  return cut(oneLine(hidden), LONGEST_CAUSE_CHARS);
}
