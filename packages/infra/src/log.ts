import { type DestinationStream, type Logger, pino, stdSerializers } from "pino";
import type { Config } from "./config/config.ts";
import { currentLogContext, withLogContext } from "./log-context.ts";

const REDACTED = "[redacted]";
const SECRET_FIELDS = [
  "apiKey",
  "encryptedKey",
  "password",
  "passwordHash",
  "token",
  "secrets",
  "authorization",
  "Authorization",
  "cookie",
];
/** Local model servers take keys such as "none"; hiding every such word would garble the log. */
const SHORTEST_HIDDEN_CHARS = 8;
const URL_PASSWORD = /(:\/\/[^\s"\\/:]*:)[^\s"\\/]+@/g;

/** JSON lines on stderr, which leaves stdout to what a command prints. */
export function createLogger(
  config: Config,
  processName: string,
  output: DestinationStream = process.stderr,
): Logger {
  const secrets = [
    ...Object.values(config.secrets),
    config.instanceModel?.apiKey ?? "",
    config.metricsToken ?? "",
    ...config.sso.map((provider) => provider.clientSecret),
  ]
    .filter((secret) => secret.length >= SHORTEST_HIDDEN_CHARS)
    .map((secret) => JSON.stringify(secret).slice(1, -1));
  const scrub = (line: string) =>
    secrets
      .reduce((text, secret) => text.replaceAll(secret, REDACTED), line)
      .replace(URL_PASSWORD, `$1${REDACTED}@`);
  return pino(
    {
      level: config.logLevel,
      base: { process: processName, pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      mixin: currentLogContext,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: stdSerializers.err, error: stdSerializers.err },
      redact: {
        // node-postgres hangs its whole client, connection settings included, on some errors.
        paths: [
          ...SECRET_FIELDS.flatMap((name) => [name, `*.${name}`, `*.*.${name}`]),
          "err.client",
          "error.client",
        ],
        censor: REDACTED,
      },
      hooks: { streamWrite: scrub },
    },
    output,
  );
}

const OUTAGE_REPORT_INTERVAL_MS = 10_000;

/** A server that is down fails every retry; one line now and then says as much. */
export function outageReporter(log: Logger, message: string): (error: unknown) => void {
  let quietUntil = 0;
  return (error) => {
    if (Date.now() < quietUntil) return;
    quietUntil = Date.now() + OUTAGE_REPORT_INTERVAL_MS;
    // The outage is not that of whichever run met it first.
    withLogContext({}, () => log.warn({ err: error }, message));
  };
}
