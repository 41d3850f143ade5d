import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { z } from "zod";

type ReceivedMail = {
  /** The envelope's recipients, joined by commas. */
  to: string;
  from: string;
  subject: string;
  text: string;
  /** In lower case. */
  headerNames: string[];
};

/** A real SMTP server on loopback. Mail is sent in the background, so poll `messages`. */
export async function startMailServer({ port = 0 } = {}) {
  const messages: ReceivedMail[] = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope }, accept) {
      const { from, subject = "", text = "", headers } = await PostalMime.parse(await buffer(stream));
      const to = envelope.rcptTo.map(({ address }) => address).join();
      messages.push({
        to,
        from: from?.address ?? "",
        subject,
        text,
        headerNames: headers.map(({ key }) => key),
      });
      accept();
    },
  });
  // A client that is killed resets its connection.
  server.on("error", () => {});
  const listener = server.listen(port, "127.0.0.1");
  await once(listener, "listening");
  const address = z.object({ port: z.number() }).parse(listener.address());
  return {
    env: { SMTP_URL: `smtp://127.0.0.1:${address.port}`, RETINUE_MAIL_FROM: "Retinue <retinue@example.com>" },
    messages,
    close: () => new Promise<void>((resolve) => server.close(() => resolve())),
  };
}
