import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { freePort } from "@retinue/testing/instance";
import { startMailServer } from "@retinue/testing/mail";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { openMailer } from "./mailer.ts";

const MAIL = { to: "owner@example.com", subject: "Hello", text: "Hello\n" };

function mailerAt(smtpUrl: string) {
  const mailer = openMailer({ smtpUrl, from: "Retinue <retinue@example.com>" }, pino({ level: "silent" }));
  onTestFinished(() => mailer.close());
  return mailer;
}

test("what people typed stays text in a subject and a body", async () => {
  const server = await startMailServer();
  onTestFinished(server.close);
  const text = "Grüße\n.\nRCPT TO:<other@example.com>\n<b>bold</b>\n";
  mailerAt(server.env.SMTP_URL).post({ ...MAIL, subject: "Join 財務\r\nBcc: other@example.com", text });
  await expect
    .poll(() => server.messages)
    .toMatchObject([
      { to: MAIL.to, from: "retinue@example.com", subject: "Join 財務 Bcc: other@example.com", text },
    ]);
  expect(server.messages[0]?.headerNames).not.toContain("bcc");
});

test("a server that is down is reported, and gets the email once it is back", async () => {
  const port = await freePort();
  await expect(mailerAt(`smtp://127.0.0.1:${port}`).send(MAIL)).rejects.toThrow("ECONNREFUSED");
  const server = await startMailServer({ port });
  onTestFinished(server.close);
  await expect.poll(() => server.messages).toMatchObject([MAIL]);
});

test("a server that never answers does not hold up the sender", async () => {
  const port = await freePort();
  const sockets: Socket[] = [];
  const silent = createServer((socket) => sockets.push(socket)).listen(port, "127.0.0.1");
  await once(silent, "listening");
  await expect(mailerAt(`smtp://127.0.0.1:${port}`).send(MAIL)).resolves.toBeUndefined();
  await expect.poll(() => sockets.map((socket) => socket.destroyed)).toEqual([false]);
  silent.close();
  for (const socket of sockets) socket.destroy();
});
