import { pdf } from "@retinue/tools/samples";
import { getDocument } from "@retinue/workspace";
import { expect, it, onTestFinished } from "vitest";
import { startIngestion } from "../index.ts";
import { newCollection } from "../ingestion/rig.ts";
import { call, calls, delegate, echo, say, turns } from "./rig/script.ts";
import { lists, useEngine } from "./rig/team.ts";

const newTeam = useEngine("postgres");

it("cites only its own collections, by file and page, and a coordinator's answer keeps that", async () => {
  const team = await newTeam();
  const ingestion = await startIngestion(team.actor.services);
  onTestFinished(() => ingestion.stop());
  const [own, other] = [
    await newCollection(team.actor, "Travel", "Rules for trips"),
    await newCollection(team.actor, "Payroll"),
  ];
  const ids = [
    await own.add("travel.pdf", await pdf([{ text: "Book economy." }, { text: "Hotels cost 160." }])),
    await other.add("pay.txt", "The hotel manager's salary"),
  ];
  for (const id of ids)
    await expect.poll(() => getDocument(team.actor, id)).toMatchObject({ status: "ready" });
  const search = (collection?: string) => call("search_knowledge", { query: "hotel", collection });
  const agent = await team.agent("Policy", turns(calls(search(), search("Payroll")), echo), {
    knowledge: [{ id: own.id }],
  });
  const chat = await team.chat(agent);

  const run = await chat.ended(await chat.send("go"));
  expect(team.requestsOf("Policy")[0]?.system).toContain("- Travel: Rules for trips");
  expect(run.text).toContain('You have no collection of that name. Yours are "Travel".');
  expect(run.citations).toMatchObject([
    { documentId: ids[0], title: "travel.pdf", location: "page 2", text: "Hotels cost 160." },
  ]);

  const lead = await team.agent("Lead", turns(calls(delegate(agent, "go")), say("160, with no mark.")), {
    delegation: lists(agent),
  });
  const leadChat = await team.chat(lead);
  expect(await leadChat.ask("go")).toMatchObject({
    text: "160, with no mark.",
    citations: run.citations,
  });
});
