import { setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf, RetinueError } from "@retinue/contracts";
import { createTransport } from "nodemailer";
import type { Logger } from "pino";
import { z } from "zod";

type Mail = { to: string; subject: string; text: string };

export type Mailer = {
  /** Delivers in the background, with retries. Failures go to the log. */
  post(mail: Mail): void;
  /** The same, for a caller who reports the outcome: it waits a second at most, and rejects if a try failed by then. */
  send(mail: Mail): Promise<void>;
};

const RETRY_DELAYS_MS = [1000, 5000, 30_000, 120_000, 600_000];
const MAX_UNDELIVERED = 5000;
const OUTCOME_WAIT_MS = 1000;
const CLOSE_GRACE_MS = 2000;

/** A 5xx reply: the server would say the same again. */
const FinalRefusal = z.object({ responseCode: z.number().min(500) });

export function openMailer(
  { smtpUrl, from }: { smtpUrl: string; from: string },
  log: Logger,
): Mailer & { close(): Promise<void> } {
  const transport = createTransport(
    { url: smtpUrl, pool: true, connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 },
    { from, headers: { "Auto-Submitted": "auto-generated" } },
  );
  const undelivered = new Set<Promise<void>>();
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  async function tryOnce({ to, subject, text }: Mail): Promise<void> {
    if (undelivered.size >= MAX_UNDELIVERED)
      throw new RetinueError("unavailable", "Too many emails are waiting.");
    // As a string, `to` would be read as a list of addresses.
    await transport.sendMail({
      to: { name: "", address: to },
      subject: subject.replace(/\p{Cc}+/gu, " "),
      text,
    });
  }

  async function retry(mail: Mail, error: unknown, retries: number): Promise<void> {
    const delayMs = RETRY_DELAYS_MS[retries];
    if (delayMs === undefined || error instanceof RetinueError || FinalRefusal.safeParse(error).success)
      throw error;
    log.warn({ to: mail.to, reason: messageOf(error) }, "An email could not be sent yet. Check SMTP_URL.");
    await delay(delayMs, undefined, { signal: closing.signal });
    await tryOnce(mail).catch((next: unknown) => retry(mail, next, retries + 1));
  }

  /** Settles with the first try. */
  function deliver(mail: Mail): Promise<void> {
    const firstTry = tryOnce(mail);
    const delivery = firstTry
      .catch((error: unknown) => retry(mail, error, 0))
      .catch((error: unknown) =>
        log.error({ to: mail.to, reason: messageOf(error) }, "An email was not sent."),
      )
      .finally(() => undelivered.delete(delivery));
    undelivered.add(delivery);
    return firstTry;
  }

  return {
    post: (mail) => void deliver(mail),
    send: (mail) => Promise.race([deliver(mail), delay(OUTCOME_WAIT_MS)]),
    async close() {
      closing.abort();
      await Promise.race([Promise.all(undelivered), delay(CLOSE_GRACE_MS, undefined, { ref: false })]);
      transport.close();
    },
  };
}
