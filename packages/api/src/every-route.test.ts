import { newId } from "@retinue/infra";
import { expect, test } from "vitest";
import { z } from "zod";
import { failure, testApi } from "./test-api.ts";

type Api = Awaited<ReturnType<typeof testApi>>;

const Document = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.object({ security: z.array(z.unknown()).optional() }))),
});

async function documentedRoutes(api: Api) {
  const { paths } = Document.parse(await (await api.anonymous("GET /openapi.json")).json());
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => ({
      route: `${method.toUpperCase()} ${path}`,
      open: security?.length === 0,
    })),
  );
}

/** Routes that take `{}` need no entry. A new one that needs more fails the tests below with a 400. */
const BODIES: Record<string, object> = {
  "POST /agents/{id}/rollback": { version: 1 },
  "PATCH /agents/{id}": { name: "Taken" },
  "PATCH /providers/{id}": { name: "Taken" },
  "PATCH /conversations/{id}": { title: "Taken" },
  "POST /conversations/{id}/messages": { text: "Hello" },
  "POST /runs/{id}/messages": { text: "Hello" },
  "POST /approvals/{id}": { decision: "approve" },
  "POST /questions/{id}": { answer: "Yes" },
};

/** A workspace with one of everything, and the ids by the first segment of their routes. */
async function furnished() {
  const api = await testApi(() => ({
    calls: [
      { name: "bash", arguments: { command: "true" } },
      { name: "ask_user", arguments: { question: "Which?" } },
    ],
  }));
  const { client } = api.owner;
  const id = await api.owner.chat({ name: "Lead", approvals: { bash: "ask" } });
  const { runId } = await client.conversations.send({ id, text: "Go" });
  await expect.poll(async () => (await client.runs.get({ id: runId })).status).toBe("waiting");
  const provider = {
    kind: "custom" as const,
    baseUrl: "https://models.example.com",
    models: [{ name: "m" }],
  };
  const ids: Record<string, string | undefined> = {
    conversations: id,
    runs: runId,
    agents: (await client.conversations.get({ id })).agentId,
    files: (await api.owner.upload("a.txt")).id,
    providers: (await client.providers.create(provider)).id,
    approvals: (await client.approvals.list({})).items[0]?.id,
    questions: (await client.questions.list({})).items[0]?.id,
  };
  const snapshot = () =>
    Promise.all([
      client.agents.list({}),
      client.providers.list(),
      client.conversations.list({}),
      client.approvals.list({}),
      client.questions.list({}),
    ]);
  return { api, ids, snapshot };
}

async function expectAllHidden(
  { api, ids, snapshot }: Awaited<ReturnType<typeof furnished>>,
  { call }: ReturnType<Api["caller"]>,
  kinds: (kind: string) => boolean,
) {
  const before = await snapshot();
  const routes = (await documentedRoutes(api)).map(({ route }) => ({
    route,
    kind: route.split("/")[1] ?? "",
  }));
  for (const { route, kind } of routes.filter(({ kind }) => kinds(kind))) {
    if (route.includes("{")) {
      expect(ids[kind], `an id for ${route}`).toBeDefined();
      const json = route.startsWith("GET") ? undefined : (BODIES[route] ?? {});
      const response = call(route.replace("{id}", ids[kind] ?? ""), { json });
      expect(await failure(response), route).toMatch(/^404 not_found This \w+ does not exist/);
    } else if (route.startsWith("GET") && kind in ids) {
      expect(await (await call(route)).text(), route).not.toContain(ids[kind]);
    }
  }
  expect(await snapshot()).toEqual(before);
}

test("every route but the account's is a 401 without credentials, before its input is looked at", async () => {
  const api = await testApi();
  const routes = await documentedRoutes(api);
  expect(routes.filter(({ open }) => open).map(({ route }) => route)).toEqual([
    "GET /sign-up",
    "POST /sign-up",
    "POST /set-password",
  ]);
  expect(routes.map(({ route }) => route)).toEqual(
    expect.arrayContaining(["POST /files", "GET /files/{id}/content", "GET /conversations/{id}/events"]),
  );
  const attempts: Record<string, string>[] = [{}, { authorization: "Bearer wrong" }, { cookie: "nobody" }];
  for (const { route } of routes.filter(({ open }) => !open)) {
    for (const headers of attempts) {
      const body = route.startsWith("GET") ? undefined : "{ not JSON";
      const response = api.anonymous(route.replace("{id}", "x"), { headers, body });
      expect(await failure(response), route).toMatch(/^401 unauthenticated/);
    }
  }
});

test("every route is a 404 for another tenant's id, lists none of them, and changes nothing", async () => {
  const theirs = await furnished();
  // The same person, so that only the workspace tells the two apart.
  const stranger = await theirs.api.tenant("owner@example.com");
  await expectAllHidden(theirs, stranger, () => true);

  const { agents: agentId, files: fileId, providers: providerId } = theirs.ids;
  const inBodies = {
    "POST /conversations": { agentId },
    [`POST /conversations/${await stranger.chat()}/messages`]: { text: "Hi", fileIds: [fileId] },
    "POST /providers/test": {
      kind: "custom",
      baseUrl: theirs.api.services.config.instanceModel?.baseUrl,
      providerId,
    },
    "PATCH /workspace": { defaultModel: { providerId, name: "m" } },
  };
  for (const [route, json] of Object.entries(inBodies)) {
    expect(await failure(stranger.call(route, { json })), route).toMatch(
      /^(404 not_found|400 .* no provider)/,
    );
  }
});

test("a person's chats, runs, files and waits are hidden from an admin of the same workspace", async () => {
  const theirs = await furnished();
  const { prisma } = theirs.api.services.db;
  const user = await prisma.user.create({
    data: { id: newId(), email: "admin@example.com", name: "Test Admin" },
  });
  const { workspaceId } = theirs.api.owner.actor;
  await prisma.membership.create({ data: { workspaceId, userId: user.id, role: "admin" } });
  const colleague = theirs.api.caller({ cookie: user.id });

  await expectAllHidden(theirs, colleague, (kind) => kind !== "agents" && kind !== "providers");
  expect((await colleague.client.agents.list({})).items).toHaveLength(1);
});

test("every reference in the OpenAPI document leads to a schema", async () => {
  const text = await (await (await testApi()).anonymous("GET /openapi.json")).text();
  const { schemas } = z
    .object({ schemas: z.record(z.string(), z.unknown()) })
    .parse(JSON.parse(text).components);
  const references = new Set([...text.matchAll(/"\$ref":"([^"]*)"/g)].map((match) => match[1]));
  expect([...references].sort()).toEqual(
    Object.keys(schemas)
      .map((name) => `#/components/schemas/${name}`)
      .sort(),
  );
});
