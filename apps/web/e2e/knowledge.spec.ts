import { expect, test } from "@playwright/test";
import { callApi } from "./steps/api.ts";
import { expectAnswer, send } from "./steps/chat.ts";
import { addCollection, documentRow, pdf } from "./steps/knowledge.ts";
import { calling, scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

test("an agent cites an uploaded PDF by its page, and the collection explains a failure", async ({
  page,
}) => {
  const script = calling(
    [{ name: "search_knowledge", arguments: { query: "hotel limit" } }],
    ({ toolResults }) => ({
      text: `160 euros. ${/\[cite:\w+\]/.exec(toolResults.join())?.[0]}`,
    }),
  );
  const { url } = team.instance();
  const id = await team.agent(page, "Policy", script);
  await page.goto(`${url}/agents/${id}`);
  const travel = await pdf([
    { text: "Book economy class." },
    { text: "Hotels may cost 160 euros." },
    { scan: true },
  ]);
  await addCollection(page, "Handbook", { "travel.pdf": travel });
  await expect.poll(() => callApi(page, url, `GET /agents/${id}`)).toMatchObject({ knowledge: [{}] });
  await team.post(page, `/agents/${id}/publish`, {});

  await page.getByRole("link", { name: /^Handbook/ }).click();
  await expect(page.getByText("Full-text search, by words.")).toBeVisible();
  await expect(documentRow(page, "travel.pdf")).toContainText("Ready, with notes");
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["%PDF-1.7 cut short"], "broken.pdf"));
    return dropped;
  });
  await page.getByRole("group", { name: "Add documents" }).dispatchEvent("drop", { dataTransfer });
  await expect(documentRow(page, "broken.pdf")).toContainText("It was not read");
  await page.getByRole("searchbox", { name: "Ask a question" }).fill("What may a hotel cost?");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Passages" })).toContainText("travel.pdf, page 2");

  await page.goto(`${url}/?agent=${id}`);
  await send(page, "What may a hotel cost?");
  const answer = await expectAnswer(page, /160 euros/);
  await answer
    .getByRole("button", { name: /^Source: travel.pdf/ })
    .first()
    .click();
  await expect(page.getByRole("link", { name: "Open file" })).toHaveAttribute(
    "href",
    /\/content\?.*#page=2$/,
  );
});
