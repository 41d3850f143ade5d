import { candidatesOf, startedSubagents, type Thread } from "@retinue/agent";
import type { ModelRef } from "@retinue/contracts";
import { loadKits, type Tool } from "@retinue/tools";
import {
  callableAgents,
  defaultModel,
  pinsOf,
  resolveMentions,
  resolveModel,
  type Scope,
  type Services,
  versionConfig,
} from "@retinue/workspace";
import type { Ingredients } from "../step/plan.ts";
import type { OfferedRun } from "../store/queries.ts";

/** All that there is of a run that has not begun. */
type RunToPlan = Pick<OfferedRun, "workspaceId" | "conversationId" | "userId" | "setup"> & {
  run: Pick<OfferedRun["run"], "agentId" | "agentVersion" | "createdAt">;
};

/** Siblings ask the same things at the same moment, so calls that overlap share one answer. None is kept. */
function shared<Input, Output>(look: (scope: Scope, input: Input) => Promise<Output>) {
  const underWay = new Map<string, Promise<Output>>();
  return (scope: Scope, input: Input): Promise<Output> => {
    const key = JSON.stringify([scope.workspaceId, scope.userId, input]);
    const answer = underWay.get(key) ?? look(scope, input).finally(() => underWay.delete(key));
    underWay.set(key, answer);
    return answer;
  };
}

/** The agent as it is published now or as its caller pins it, with its model. Null if it cannot be called. */
export async function findTarget(scope: Scope, agentId: string, pin?: number) {
  const [agent] = await callableAgents(scope, [agentId], pin ? { [agentId]: pin } : {});
  return agent ? { agent, model: agent.config.model ?? (await defaultModel(scope)) } : null;
}

/** Reads what a run needs from its workspace, with the rights of the person who chats. */
export class Lookups {
  readonly #model = shared(async (scope, ref: ModelRef | null) => ref && resolveModel(scope, ref));
  readonly #callable = shared((scope, [ids, pins]: [string[] | "any", Record<string, number>]) =>
    callableAgents(scope, ids, pins),
  );
  readonly #target = shared((scope, [id, pin]: [string, number | undefined]) => findTarget(scope, id, pin));
  readonly #worded = shared(async (scope, [id, version, startedAt]: [string, number, number]) =>
    resolveMentions(scope, await versionConfig(scope, id, version), new Date(startedAt)),
  );

  constructor(
    private readonly services: Services,
    private readonly sandboxTools: Tool[],
  ) {}

  async ingredients(offered: RunToPlan, thread: () => Thread): Promise<Ingredients> {
    const { workspaceId, conversationId, userId, run, setup } = offered;
    const scope = { services: this.services, workspaceId, userId };
    const config = await versionConfig(scope, run.agentId, run.agentVersion);
    const pins = pinsOf(config);
    const [worded, callable, model, fallbackModel, kits] = await Promise.all([
      this.#worded(scope, [run.agentId, run.agentVersion, run.createdAt]),
      this.#callable(scope, [candidatesOf(config), pins]),
      this.#model(scope, setup.model),
      this.#model(scope, config.fallbackModel),
      loadKits({
        scope,
        agentId: run.agentId,
        config,
        conversationId,
        toolScope: setup.toolScope,
        startedAt: new Date(run.createdAt),
      }),
    ]);
    return {
      agent: { id: run.agentId, version: run.agentVersion, config: worded },
      setup,
      callable,
      kits: [{ tools: this.sandboxTools }, ...kits],
      model,
      fallbackModel,
      lookUp: (agentId) => this.#target(scope, [agentId, pins[agentId]]),
      subagents: () => startedSubagents(thread()),
    };
  }
}
