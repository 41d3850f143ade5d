import { setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@retinue/contracts";
import { createTransport } from "nodemailer";
import type { Logger } from "pino";
import { z } from "zod";

type Mail = { to: string; subject: string; text: string };

export type Mailer = {
  /** Resolves at once and never rejects: delivery goes on in the background, and its failures go to the log. */
  send(mail: Mail): Promise<void>;
};

const RETRY_DELAYS_MS = [1000, 5000, 30_000, 120_000, 600_000];
const MAX_UNDELIVERED = 5000;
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

  async function deliver({ to, subject, text }: Mail, retries = 0): Promise<void> {
    try {
      // As a string, `to` would be read as a list of addresses.
      await transport.sendMail({
        to: { name: "", address: to },
        subject: subject.replace(/\p{Cc}+/gu, " "),
        text,
      });
    } catch (error) {
      const delayMs = RETRY_DELAYS_MS[retries];
      if (delayMs === undefined || FinalRefusal.safeParse(error).success) throw error;
      log.warn({ to, reason: messageOf(error) }, "An email could not be sent yet. Check SMTP_URL.");
      await delay(delayMs, undefined, { signal: closing.signal });
      await deliver({ to, subject, text }, retries + 1);
    }
  }

  return {
    async send(mail) {
      const giveUp = (reason: unknown) =>
        log.error({ to: mail.to, reason: messageOf(reason) }, "An email was not sent.");
      if (undelivered.size >= MAX_UNDELIVERED) return giveUp("Too many others are waiting.");
      const delivery = deliver(mail)
        .catch(giveUp)
        .finally(() => undelivered.delete(delivery));
      undelivered.add(delivery);
    },
    async close() {
      closing.abort();
      await Promise.race([Promise.all(undelivered), delay(CLOSE_GRACE_MS, undefined, { ref: false })]);
      transport.close();
    },
  };
}
