import { type Agent, AgentConfig, type AgentPatch, applyPatch, RetinueError } from "@retinue/contracts";
import { expect, onTestFinished, test } from "vitest";
import { DraftSaver } from "./draft-saver.ts";

function setUp() {
  const server = {
    agent: {
      ...AgentConfig.parse({ name: "Checker" }),
      id: "a",
      role: "owner",
      version: null,
      hasUnpublishedChanges: true,
      demo: false,
      isChain: false,
      updatedAt: "2026-01-01T00:00:00Z",
      revision: 0,
    } satisfies Agent,
    beforeSave: async (_patch: AgentPatch) => {},
    afterSave: () => {},
    change(patch: AgentPatch) {
      server.agent = { ...applyPatch(server.agent, patch), revision: server.agent.revision + 1 };
    },
  };
  const saver = new DraftSaver(server.agent, {
    load: async () => server.agent,
    async save(patch, revision) {
      await server.beforeSave(patch);
      if (revision !== server.agent.revision) throw new RetinueError("conflict", "Changed elsewhere.");
      server.change(patch);
      server.afterSave();
      return server.agent;
    },
  });
  onTestFinished(() => saver.discard());
  return { server, saver };
}

test("text typed while a save is in flight is saved after it", async () => {
  const { server, saver } = setUp();
  server.beforeSave = async ({ instructions }) => {
    if (instructions === "Check") saver.type("instructions", "Check totals");
  };
  saver.type("instructions", "Check");
  await saver.flush();
  expect(server.agent).toMatchObject({ instructions: "Check totals", revision: 2 });
  expect(saver.state).toMatchObject({ unsent: false, conflicts: [] });
});

test("a closing page names the revision that it saw and the save that it has no answer to", async () => {
  const { server, saver } = setUp();
  const requests: unknown[] = [];
  server.beforeSave = async () => void requests.push(saver.lastRequest());
  saver.type("instructions", "Check");
  saver.type("name", "Totals");
  await saver.flush();
  expect(requests).toMatchObject([
    { instructions: "Check", name: "Totals", revision: 0, inFlight: { instructions: "Check" } },
    { name: "Totals", revision: 1, inFlight: { name: "Totals" } },
  ]);
  expect(saver.lastRequest()).toMatchObject({ revision: 2, inFlight: undefined });
});

test("a trailing space stays in the field although the stored name is trimmed", async () => {
  const { server, saver } = setUp();
  saver.type("name", "Invoice ");
  await saver.flush();
  saver.receive(server.agent);
  expect([server.agent.name, saver.state.texts.get("name")]).toEqual(["Invoice", "Invoice "]);
});

test("a field that the server refuses does not hold back the others", async () => {
  const { server, saver } = setUp();
  server.beforeSave = async ({ delegation }) => {
    if (delegation?.agents) throw new RetinueError("invalid_input", "delegation.agents: No such agent.");
  };
  saver.set("delegation.agents", [{ id: "gone" }]);
  saver.set("budget.tokens", 5000);
  await saver.flush();
  expect(server.agent.budget.tokens).toBe(5000);
  expect([...saver.state.errors]).toEqual([["delegation.agents", "No such agent."]]);
});

test("edits to different fields in two places are both kept", async () => {
  const { server, saver } = setUp();
  server.change({ delegation: { helpers: false } });
  saver.set("delegation.self", false);
  await saver.flush();
  expect(server.agent.delegation).toMatchObject({ helpers: false, self: false });
  expect(saver.state.agent).toEqual(server.agent);
});

test.each([
  ["mine", "Mine"],
  ["theirs", "Theirs"],
] as const)("one field edited in two places waits for a choice: %s", async (keep, kept) => {
  const { server, saver } = setUp();
  server.change({ description: "Theirs" });
  saver.type("description", "Mine");
  await saver.flush();
  expect([server.agent.description, saver.state.conflicts]).toEqual(["Theirs", ["description"]]);

  saver.resolveConflicts(keep);
  await saver.flush();
  expect([server.agent.description, saver.state.agent.description]).toEqual([kept, kept]);
});

test("a saved edit that someone else replaces is reported, and can be put back", async () => {
  const { server, saver } = setUp();
  saver.type("description", "Mine");
  await saver.flush();
  server.change({ instructions: "Theirs" });
  saver.receive(server.agent);
  expect(saver.state.replaced.size).toBe(0);

  server.change({ description: "Theirs" });
  saver.receive(server.agent);
  expect([saver.state.agent.description, ...saver.state.replaced.keys()]).toEqual(["Theirs", "description"]);
  saver.resolveReplaced("mine");
  await saver.flush();
  expect(server.agent).toMatchObject({ description: "Mine", instructions: "Theirs" });
});

test("a save whose answer was lost is not taken for someone else's edit", async () => {
  const { server, saver } = setUp();
  server.afterSave = () => {
    throw new RetinueError("unavailable", "No connection.");
  };
  saver.type("description", "One");
  await saver.flush();
  expect(saver.state).toMatchObject({ failure: "No connection.", unsent: true });

  server.afterSave = () => {};
  saver.type("description", "One, two");
  await saver.flush();
  expect(server.agent.description).toBe("One, two");
  expect(saver.state).toMatchObject({ failure: null, conflicts: [] });
});
