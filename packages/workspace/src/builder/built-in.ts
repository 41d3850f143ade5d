import { isDeepStrictEqual } from "node:util";
import { AgentConfig, RetinueError, SANDBOX_TOOL_NAMES } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { lockAgent } from "../agents/profiles.ts";
import { configJson, draftColumns } from "../agents/rows.ts";
import { demoProviderId } from "../demo/ids.ts";
import { defaultModel } from "../providers/default-model.ts";
import { type BuiltIn, builtInId } from "./ids.ts";
import { BUILDER_PROMPT, WRITER_PROMPT } from "./prompts.ts";

const alone = { callable: false, delegation: { mode: "off" } };
const denying = (...names: string[]) => Object.fromEntries(names.map((name) => [name, "deny"]));

const CONFIGS: Record<BuiltIn, AgentConfig> = {
  builder: AgentConfig.parse({
    ...alone,
    name: "Builder",
    icon: "✨",
    instructions: BUILDER_PROMPT,
    // It can still read what the person attaches.
    approvals: denying("bash", "write_file", "edit_file"),
  }),
  writer: AgentConfig.parse({
    ...alone,
    name: "Write for me",
    icon: "✨",
    instructions: WRITER_PROMPT,
    maxSteps: 2,
    approvals: denying(...SANDBOX_TOOL_NAMES, "ask_user"),
  }),
};

async function demandRealModel(actor: Actor): Promise<void> {
  const model = await defaultModel(actor);
  if (model && model.providerId !== demoProviderId(actor.workspaceId)) return;
  const cause = model ? "The scripted demo model cannot write." : "This workspace has no default model.";
  throw new RetinueError("conflict", `${cause} An admin can connect a model under Models.`);
}

/** Makes it on first use, and gives it a new version when Retinue's own config for it has changed. */
export async function readyBuiltIn(actor: Actor, which: BuiltIn): Promise<string> {
  demand(actor, { to: "create agents" });
  await demandRealModel(actor);
  const { workspaceId, userId } = actor;
  const id = builtInId(actor, which);
  const config = CONFIGS[which];
  await actor.services.db.prisma.$transaction(async (tx) => {
    const columns = draftColumns(config);
    await tx.agent.createMany({ data: { id, workspaceId, builtIn: true, ...columns }, skipDuplicates: true });
    await lockAgent(tx, workspaceId, id);
    const { draft, liveVersion } = await tx.agent.findUniqueOrThrow({ where: { workspaceId, id } });
    if (liveVersion !== null && isDeepStrictEqual(draft, columns.draft)) return;
    const version = (liveVersion ?? 0) + 1;
    await tx.agentVersion.create({
      data: { workspaceId, agentId: id, version, config: configJson(config), publishedById: userId },
    });
    await tx.agent.update({ where: { workspaceId, id }, data: { ...columns, liveVersion: version } });
  });
  return id;
}
