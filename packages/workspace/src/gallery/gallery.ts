import {
  AgentConfig,
  type GalleryEntry,
  GalleryMember,
  mentionText,
  type Page,
  RetinueError,
  splitMentions,
} from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { demand, may } from "../access/permissions.ts";
import { agentProfiles } from "../agents/profiles.ts";
import { demoProviderId } from "../demo/ids.ts";
import { defaultModel } from "../providers/default-model.ts";
import { storedSearch } from "../web-tools/access.ts";
import { ENTRIES } from "./entries/index.ts";
import type { Entry, Member } from "./entry.ts";
import { insertPublished, type ReadyMade } from "./insert-published.ts";

const galleryKeyOf = (entry: Entry, member: Member) => `${entry.key}/${member.key}`;

/** What came from the gallery and the actor may edit, oldest first. */
async function copiesOf(actor: Actor, tx: Transaction = actor.services.db.prisma) {
  const rows = await tx.agent.findMany({
    where: { workspaceId: actor.workspaceId, galleryKey: { not: null }, deletedAt: null },
    select: { id: true, galleryKey: true },
    orderBy: { createdAt: "asc" },
  });
  const keys = new Map(rows.map(({ id, galleryKey }) => [id, galleryKey]));
  return (await agentProfiles(actor, [...keys.keys()], tx))
    .filter((agent) => may(actor, { to: "edit", agent }))
    .map((agent) => ({ ...agent, galleryKey: keys.get(agent.id) }));
}

async function lacking(actor: Actor): Promise<GalleryEntry["toSetUp"]> {
  const [model, search] = await Promise.all([defaultModel(actor), storedSearch(actor)]);
  const gaps: GalleryEntry["toSetUp"] = [];
  if (!model || model.providerId === demoProviderId(actor.workspaceId)) {
    const cause = model ? "The scripted demo model plays only the demo." : "This workspace has no model yet.";
    gaps.push({ code: "model", message: `${cause} An admin connects one under Models.` });
  }
  if (!search) {
    gaps.push({
      code: "web_search",
      message:
        "Web search is not set up, so it can only read addresses that you give it. An admin sets it up under Settings, Web tools.",
    });
  }
  return gaps;
}

function describe(entry: Entry, gaps: GalleryEntry["toSetUp"]): Omit<GalleryEntry, "agentId"> {
  const lead = GalleryMember.parse(entry.lead);
  const specialists = entry.specialists.map((member) => GalleryMember.parse(member));
  const searches = [lead, ...specialists].some(({ webTools }) => webTools.includes("web_search"));
  const toSetUp = gaps.filter(({ code }) => code !== "web_search" || searches);
  return { ...entry, lead, specialists, toSetUp };
}

export async function listGallery(actor: Actor): Promise<Page<GalleryEntry>> {
  const [copies, gaps] = await Promise.all([copiesOf(actor), lacking(actor)]);
  const items = ENTRIES.map((entry) => ({
    ...describe(entry, gaps),
    agentId: copies.find(({ galleryKey }) => galleryKey === galleryKeyOf(entry, entry.lead))?.id ?? null,
  }));
  return { items, nextCursor: null };
}

/** `subagentIds` are by the members' keys. */
function newCopy(entry: Entry, member: Member, subagentIds = new Map<string, string>()): ReadyMade {
  const { key: _key, instructions = "", ...fields } = member;
  const pieces = splitMentions(instructions).map((piece) =>
    typeof piece === "string"
      ? piece
      : mentionText(piece.kind, subagentIds.get(piece.id) ?? piece.id, piece.name),
  );
  const agents = [...subagentIds.values()].map((id) => ({ id }));
  // Clones and helpers would compete with the specialists that the instructions name.
  const delegation = agents.length > 0 ? { agents, self: false, helpers: false } : { mode: "off" };
  return {
    id: newId(),
    galleryKey: galleryKeyOf(entry, member),
    config: AgentConfig.parse({ ...fields, instructions: pieces.join(""), delegation }),
  };
}

/** Adds nothing while the actor has the lead. Once that is deleted, a new one calls the specialists that remain. */
export async function addFromGallery(actor: Actor, key: string): Promise<GalleryEntry & { agentId: string }> {
  demand(actor, { to: "create agents" });
  const entry = ENTRIES.find((one) => one.key === key);
  if (!entry) {
    const keys = ENTRIES.map((one) => one.key).join(", ");
    throw new RetinueError("invalid_input", `key: The gallery has no "${key}". It has ${keys}.`);
  }
  const agentId = await actor.services.db.prisma.$transaction(async (tx) => {
    // The second request of a double click waits here, and then finds what the first added.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`gallery/${actor.workspaceId}/${actor.userId}`}))`;
    const copies = await copiesOf(actor, tx);
    const held = (member: Member) =>
      copies.filter(({ galleryKey }) => galleryKey === galleryKeyOf(entry, member));
    const [heldLead] = held(entry.lead);
    if (heldLead) return heldLead.id;

    const added: ReadyMade[] = [];
    const subagentIds = new Map<string, string>();
    for (const member of entry.specialists) {
      const kept = held(member).find(({ version, callable }) => version !== null && callable);
      const copy = newCopy(entry, member);
      if (!kept) added.push(copy);
      subagentIds.set(member.key, (kept ?? copy).id);
    }
    const lead = newCopy(entry, entry.lead, subagentIds);
    await insertPublished(actor, [...added, lead], tx);
    return lead.id;
  });
  return { ...describe(entry, await lacking(actor)), agentId };
}
