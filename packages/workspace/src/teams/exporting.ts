import { isUtf8 } from "node:buffer";
import { type AgentConfig, RetinueError, TEAM_LIMITS, type TeamExport } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { agentFor } from "../agents/profiles.ts";
import { usableSkill } from "../skills/reading.ts";
import { readBytes } from "../skills/revisions.ts";
import { type Catalog, loadCatalog } from "./catalog.ts";
import { checkSize } from "./sources.ts";
import { agentText, modelInFile } from "./to-file.ts";

function freePath(name: string, taken: Set<string>): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "agent";
  const stem = [...words].slice(0, 60).join("");
  for (let count = 1; ; count++) {
    const path = `agents/${stem}${count > 1 ? `-${count}` : ""}.md`;
    if (!taken.has(path)) return path;
  }
}

function leftOut(catalog: Catalog, draft: AgentConfig): string[] {
  const notes = draft.delegation.agents.flatMap(({ id }) => {
    const agent = catalog.agents.find((one) => one.id === id);
    if (!agent || catalog.drafts.some((one) => one.id === id)) return [];
    return `${agent.name} has no file, as ${agent.deleted ? "it was deleted" : "you may not edit it"}.`;
  });
  for (const field of ["skills", "knowledge", "integrations"] as const) {
    const unseen = draft[field].filter(({ id }) => !catalog[field].some((one) => one.id === id)).length;
    if (unseen > 0) notes.push(`Left out of ${field}: ${unseen} deleted or not shared with you.`);
  }
  for (const ref of [draft.model, draft.fallbackModel]) {
    if (ref && !modelInFile(catalog, ref))
      notes.push(`The model ${ref.name} is left out, as it is no longer offered.`);
  }
  if (draft.integrations.some(({ connection }) => "id" in connection)) {
    notes.push("Its choice of connections is left out. An import into this workspace keeps it.");
  }
  return notes;
}

/** Every draft that the person may edit or, with `rootId`, those that this agent reaches through its subagents. */
export async function exportTeam(actor: Actor, rootId?: string): Promise<TeamExport> {
  if (rootId) await agentFor(actor, "edit", rootId);
  const catalog = await loadCatalog(actor);
  const ids = new Set(rootId ? [rootId] : catalog.drafts.map(({ id }) => id));
  for (const id of ids) {
    for (const listed of catalog.drafts.find((one) => one.id === id)?.draft.delegation.agents ?? [])
      ids.add(listed.id);
  }
  const drafts = catalog.drafts.filter(({ id }) => ids.has(id)).map(({ draft }) => draft);
  if (drafts.length > TEAM_LIMITS.agents) {
    throw new RetinueError(
      "too_large",
      `An export can have at most ${TEAM_LIMITS.agents} agents. Export one team at a time.`,
    );
  }

  const { files, notes }: TeamExport = { files: [], notes: [] };
  // Paths are given out among all drafts, so that one agent's export never lands on another's file.
  const taken = new Set<string>();
  for (const { id, draft } of catalog.drafts) {
    const path = freePath(draft.name, taken);
    taken.add(path);
    if (!ids.has(id)) continue;
    files.push({ path, content: agentText(catalog, draft), encoding: "utf8" });
    notes.push(...leftOut(catalog, draft).map((message) => ({ path, line: null, message })));
  }
  const used = new Set(drafts.flatMap(({ skills }) => skills.map(({ id }) => id)));
  const skills = await Promise.all(
    catalog.skills.filter(({ id }) => used.has(id)).map(({ id }) => usableSkill(actor, id)),
  );
  checkSize([
    ...files.map(({ content }) => Buffer.byteLength(content)),
    ...skills.flatMap((skill) => skill.files.map(({ size }) => size)),
  ]);
  for (const skill of skills.sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    for (const { path, hash } of skill.files) {
      const bytes = await readBytes(actor, hash);
      const encoding = isUtf8(bytes) ? "utf8" : "base64";
      files.push({ path: `skills/${skill.name}/${path}`, content: bytes.toString(encoding), encoding });
    }
  }
  return { files, notes };
}
