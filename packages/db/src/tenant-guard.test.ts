import { createTestEnvironment, type TestEnvironment } from "@retinue/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Database, openDatabase, Prisma } from "./index.ts";
import { INSTANCE_MODELS } from "./tenant-guard.ts";

const REFUSED = /names no workspaceId/;
const OPERATIONS = [
  ...["findUnique", "findUniqueOrThrow", "findFirst", "findFirstOrThrow", "findMany"],
  ...["count", "aggregate", "groupBy", "create", "createMany", "createManyAndReturn"],
  ...["update", "updateMany", "updateManyAndReturn", "upsert", "delete", "deleteMany"],
];

const tenantModels = Object.values(Prisma.ModelName).filter((model) => !INSTANCE_MODELS.has(model));
const agent = (id: string, workspaceId: string) => ({
  id,
  workspaceId,
  name: id,
  description: "",
  draft: {},
});

let environment: TestEnvironment;
let db: Database;

beforeAll(async () => {
  environment = await createTestEnvironment();
  db = openDatabase(environment.config.databaseUrl);
  await db.prisma.workspace.createMany({ data: ["a", "b"].map((id) => ({ id, name: id, tierId: "free" })) });
  await db.prisma.agent.createMany({ data: [agent("ours", "a"), agent("theirs", "b")] });
});

afterAll(async () => {
  await db.close();
  await environment.dispose();
});

test("every table has a workspace or is on the short list of the instance's own", async () => {
  const { rows } = await db.pool.query<{ name: string }>(
    `SELECT table_name AS name FROM information_schema.columns
     WHERE table_schema = 'public' AND column_name = 'workspaceId' AND is_nullable = 'NO'`,
  );
  expect(rows.map(({ name }) => name).sort()).toEqual(tenantModels.toSorted());
  expect([...INSTANCE_MODELS].sort()).toEqual([
    "DeletedWorkspace",
    "Identity",
    "Instance",
    "MetricTotals",
    "RateLimit",
    "Tier",
    "User",
    "Worker",
    "Workspace",
  ]);
});

test("no foreign key between tenant tables can cross workspaces", async () => {
  const { rows } = await db.pool.query<{ definition: string }>(
    `SELECT pg_get_constraintdef(key.oid) AS definition
     FROM pg_constraint key JOIN pg_class target ON target.oid = key.confrelid WHERE target.relname = ANY($1)`,
    [tenantModels],
  );
  expect(rows).not.toHaveLength(0);
  for (const { definition } of rows)
    expect(definition).toMatch(/^FOREIGN KEY \("workspaceId",.*\("workspaceId",/);
});

test.each(tenantModels)("every operation on %s is refused without a workspace", async (model) => {
  const delegate = Reflect.get(db.prisma, model.charAt(0).toLowerCase() + model.slice(1));
  for (const operation of OPERATIONS) {
    await expect(delegate[operation]({ where: { id: "x" }, data: {} }), operation).rejects.toThrow(REFUSED);
  }
});

test.each<Prisma.AgentWhereInput | undefined>([
  undefined,
  { workspaceId: undefined },
  { workspaceId: { equals: undefined } },
  { workspaceId: { not: "a" } },
  { workspaceId: { contains: "" } },
  { NOT: { workspaceId: "a" } },
  { OR: [{ workspaceId: "a" }, { name: "theirs" }] },
  { AND: [] },
])("a filter that could match other workspaces is refused: %o", async (where) => {
  await expect(db.prisma.agent.findMany({ where })).rejects.toThrow(REFUSED);
});

test("a workspace may be named directly, under AND, or in a compound key", async () => {
  const found = await Promise.all([
    db.prisma.agent.findFirst({ where: { workspaceId: "a" } }),
    db.prisma.agent.findFirst({ where: { AND: [{ deletedAt: null }, { workspaceId: { equals: "a" } }] } }),
    db.prisma.agent.findUnique({ where: { workspaceId_id: { workspaceId: "a", id: "ours" } } }),
  ]);
  expect(found.map((row) => row?.id)).toEqual(["ours", "ours", "ours"]);
});

test("an upsert cannot reach another workspace's row by its id", async () => {
  const upsert = db.prisma.agent.upsert({
    where: { id: "theirs" },
    create: agent("theirs", "a"),
    update: { name: "taken" },
  });
  await expect(upsert).rejects.toThrow(REFUSED);
});

test("a refusal inside either kind of transaction undoes the transaction", async () => {
  const interactive = db.prisma.$transaction(async (tx) => {
    await tx.agent.create({ data: agent("new", "a") });
    await tx.agent.deleteMany();
  });
  await expect(interactive).rejects.toThrow(REFUSED);
  const batch = db.prisma.$transaction([
    db.prisma.agent.create({ data: agent("new", "a") }),
    db.prisma.agent.deleteMany(),
  ]);
  await expect(batch).rejects.toThrow(REFUSED);
  const all = await db
    .unscoped("The test looks at every workspace.")
    .agent.findMany({ orderBy: { id: "asc" } });
  expect(all.map(({ id }) => id)).toEqual(["ours", "theirs"]);
});
