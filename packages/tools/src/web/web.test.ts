import { SearchService } from "@retinue/contracts";
import { startHttpServer, startPageServer, startSearchServer } from "@retinue/testing/web";
import { PDFDocument } from "pdf-lib";
import { expect, onTestFinished, test } from "vitest";
import { exchange } from "./exchange.ts";
import { search } from "./search-services.ts";
import { fetchPage } from "./web-page.ts";

const { signal } = new AbortController();
const bounds = { allowPrivateAddress: true, seconds: 30, megabytes: 1, signal };

async function started<Server extends { close(): Promise<void> }>(starting: Promise<Server>) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

test("neither headers nor a body follow a redirect to another origin", async () => {
  const other = await started(startPageServer({ "/": "there" }));
  const first = await started(startHttpServer(() => ({ status: 307, headers: { location: other.url } })));
  const request = { url: new URL(first.url), headers: new Headers({ "x-key": "secret" }), accept: "*/*" };
  expect(await exchange(request, bounds)).toMatchObject({ status: 200, direct: false });
  await expect(exchange({ ...request, method: "POST", body: "{}" }, bounds)).rejects.toThrow("was not sent");
  expect([...first.requests, ...other.requests].map(({ headers }) => headers["x-key"])).toEqual([
    "secret",
    "secret",
    undefined,
  ]);
});

test("a private address, a large reply and a silent server are each refused by name", async () => {
  const server = await started(
    startHttpServer(({ target }) => (target === "/large" ? { body: "x".repeat(2 ** 21) } : undefined)),
  );
  const get = (path: string, other: object) =>
    exchange({ url: new URL(server.url + path), accept: "*/*" }, { ...bounds, ...other });
  await expect(get("/large", { allowPrivateAddress: false })).rejects.toThrow("is a private address");
  expect(server.requests).toEqual([]);
  await expect(get("/large", {})).rejects.toThrow("more than 1 MB");
  await expect(get("/silent", { seconds: 0.01 })).rejects.toThrow("did not answer in full");
});

test.each(SearchService.options)("%s is searched in its own format", async (service) => {
  const hit = { title: "Tea", url: "https://example.com/tea", snippet: "It's < 5 & green" };
  const { choice } = await started(startSearchServer(service, (query) => (query === "茶 & co" ? [hit] : [])));
  const access = { ...choice, allowPrivateAddress: true };
  expect(await search(access, "茶 & co", 5, signal)).toEqual([hit]);
  expect(await search(access, "nothing", 5, signal)).toEqual([]);
});

test("a page becomes Markdown in the charset that it declares, with its table and whole links", async () => {
  const html = `<meta charset="windows-1251"><title>\xd7\xe0\xe9</title><nav>Menu</nav><script>x()</script>
    <h2>Prices</h2><table><tr><th>Kind<th>Price<tr><td><a href="/green">Green</a><td>4</table>`;
  const { url } = await started(startPageServer({ "/": { body: Buffer.from(html, "latin1") } }));
  const { title, passages } = await fetchPage(new URL(url), true, signal);
  expect(title).toBe("Чай");
  expect(passages.map(({ text }) => text.replace(/ +/g, " "))).toEqual([
    `## Prices\n\n| Kind | Price |\n| --- | --- |\n| [Green](${url}/green) | 4 |`,
  ]);
});

test("a page that declares no charset keeps its accents", async () => {
  const text = "Die Größe des Cafés ändert sich für £5.";
  const { url } = await started(startPageServer({ "/": { body: Buffer.from(`<p>${text}`, "latin1") } }));
  expect((await fetchPage(new URL(url), true, signal)).passages).toMatchObject([{ text }]);
});

test("a PDF is cited by its page, whatever the server calls it", async () => {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText("Refunds take ten days.");
  const { url } = await started(startPageServer({ "/": { body: await pdf.save() } }));
  expect((await fetchPage(new URL(url), true, signal)).passages).toMatchObject([
    { location: "page 1", text: expect.stringContaining("Refunds take ten days.") },
  ]);
});
