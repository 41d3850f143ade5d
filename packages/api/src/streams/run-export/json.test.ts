import { NO_USAGE, RunExport } from "@retinue/contracts";
import { expect, it } from "vitest";
import { asJson } from "./json.ts";

const at = new Date(0).toISOString();
const usage = NO_USAGE;
const head = {
  format: "retinue.runs",
  version: 1,
  of: "chat",
  id: "c",
  title: "",
  exportedAt: at,
  usage,
} as const;
const run = {
  name: "",
  icon: "",
  status: "queued",
  createdAt: at,
  endedAt: null,
  usage,
  totalUsage: usage,
  closed: true,
} as const;

async function nested(...ids: string[]) {
  async function* runs() {
    for (const id of ids) yield { run: { ...run, id }, place: [...id].map(Number), children: [] };
  }
  let text = "";
  for await (const chunk of asJson({ head, runs: runs() })) text += chunk;
  return RunExport.parse(JSON.parse(text)).runs;
}

it("nests runs that come one after another, and writes a chat that has none", async () => {
  expect(await nested("1", "11", "111", "112", "12", "121", "2")).toMatchObject([
    { id: "1", children: [{ children: [{ id: "111" }, { id: "112" }] }, { children: [{ id: "121" }] }] },
    { id: "2", children: [] },
  ]);
  expect(await nested()).toEqual([]);
});
