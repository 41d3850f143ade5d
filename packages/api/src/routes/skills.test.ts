import { createTestMember } from "@retinue/workspace/testing";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { failure, testApi } from "../test-api.ts";

const skillMd = (name: string, body = "Add them up.") =>
  `---\nname: ${name}\ndescription: For invoices.\n---\n${body}`;
const files = (name: string, body?: string) => [{ path: "SKILL.md", text: skillMd(name, body) }];
const refused = (code: string, words: string) =>
  expect.stringMatching(new RegExp(`^\\d+ ${code} .*${words}`));

test("a skill is uploaded, edited, downloaded, replaced and deleted, and no edit overwrites another unseen", async () => {
  const { client, call, upload } = (await testApi()).owner;
  const logo = Uint8Array.from([137, 80, 78, 71, 0, 0, 255]);
  const zip = await upload(
    "a.zip",
    zipSync({ "any/SKILL.md": Buffer.from(skillMd("totals")), "any/東京.png": logo, "any/old.md": logo }),
  );
  const { id, revision } = await client.skills.import({ fileId: zip.id });
  expect((await call(`GET /files/${zip.id}/content`)).status, "the upload is gone").toBe(404);
  expect(await client.skills.text({ id, path: "東京.png" })).toEqual({ text: null });
  expect(await failure(call("POST /skills", { json: { files: files("totals") } }))).toEqual(
    refused("conflict", "already has a skill named totals"),
  );

  const edit = (json: object) => call(`PATCH /skills/${id}`, { json });
  const both = await Promise.all(
    ["A", "B"].map((body) => edit({ revision, write: files("sums", body), remove: ["old.md"] })),
  );
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  const won = skillMd("sums", both[0]?.ok ? "A" : "B");
  expect(await failure(edit({ remove: ["SKILL.md"] }))).toEqual(refused("invalid_input", "needs a file"));
  expect(await failure(edit({ write: [{ path: "../a", text: "" }] }))).toEqual(
    refused("invalid_input", "leads out"),
  );

  const download = await call(`GET /skills/${id}/zip`);
  expect(download.headers.get("content-disposition")).toContain("sums.zip");
  expect(unzipSync(new Uint8Array(await download.arrayBuffer()))).toEqual({
    "sums/SKILL.md": new TextEncoder().encode(won),
    "sums/東京.png": logo,
  });

  const fileId = (await upload("notes.md", skillMd("sums", "C"))).id;
  expect((await call(`POST /skills/${id}/replace`, { json: { fileId, revision } })).status).toBe(409);
  expect(await client.skills.replace({ id, fileId })).toMatchObject({
    revision: 3,
    files: [{ path: "SKILL.md" }],
  });

  const agent = await client.agents.create({ name: "Lead", skills: [{ id }] });
  await client.skills.delete({ id });
  await client.agents.update({ id: agent.id, description: "Still editable" });
  expect((await client.agents.publish({ id: agent.id })).warnings).toContainEqual(
    expect.objectContaining({ code: "skill_deleted" }),
  );
  const again = await client.skills.create({ files: files("sums") });
  expect((await client.skills.list({})).items).toMatchObject([{ id: again.id }]);
});

test("its audience sees and attaches a skill, and only its author or an admin changes it", async () => {
  const api = await testApi();
  const { actor } = await createTestMember(api.services, api.owner.actor.workspaceId, { role: "member" });
  const member = api.caller({ cookie: actor.userId });
  const { id } = await api.owner.client.skills.create({
    files: files("totals"),
    audience: { restricted: true },
  });
  const own = await member.client.skills.create({ files: files("own") });
  const attach = () => member.call("POST /agents", { json: { name: "Lead", skills: [{ id }] } });
  expect((await member.client.skills.list({ search: "INVOICES" })).items).toMatchObject([
    { id: own.id, canChange: true },
  ]);
  expect(await failure(attach())).toEqual(refused("invalid_input", "no skill with the id"));

  await api.owner.client.skills.update({ id, audience: { restricted: true, allowedIds: [actor.userId] } });
  const { nextCursor } = await member.client.skills.list({ limit: 1 });
  expect((await member.client.skills.list({ cursor: nextCursor ?? "" })).items).toMatchObject([
    { id, canChange: false },
  ]);
  expect((await attach()).status).toBe(200);
  expect((await member.call(`PATCH /skills/${id}`, { json: { write: files("totals") } })).status).toBe(403);
  expect((await member.call(`DELETE /skills/${id}`)).status).toBe(403);
  expect((await api.owner.call(`DELETE /skills/${own.id}`)).status).toBe(200);
});
