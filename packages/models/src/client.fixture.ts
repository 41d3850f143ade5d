import {
  type ModelMessage,
  type ModelRequest,
  ModelSettings,
  type ProviderAccess,
  type ResolvedModel,
} from "@retinue/contracts";
import { type Infra, openInfra } from "@retinue/infra";
import {
  createTestEnvironment,
  type Script,
  type ScriptedReply,
  startModelServer,
  steps,
} from "@retinue/testing";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { type AttemptResult, createModelClient } from "./client.ts";

export const WORKSPACE_ID = "workspace1";
export const API_KEY = "sk-test-0123456789";

export const frame = (delta: object, finish: string | null = null) => ({
  choices: [{ index: 0, delta, finish_reason: finish }],
});

export const refusal = (status: number, message: string): ScriptedReply => ({
  status,
  body: { error: { message } },
});

export const user = (text: string): ModelMessage => ({ role: "user", text });

export function providerAt(baseUrl: string, fields: Partial<ProviderAccess> = {}): ProviderAccess {
  return {
    id: "p1",
    kind: "custom",
    name: "Test Provider",
    baseUrl,
    apiKey: API_KEY,
    allowPrivateAddress: true,
    ...fields,
  };
}

export function modelAt(provider: ProviderAccess, fields: Partial<ResolvedModel> = {}): ResolvedModel {
  return { name: "m1", price: null, vision: null, contextTokens: null, provider, ...fields };
}

export function replyOf(result: AttemptResult) {
  if (result.outcome !== "reply") throw new Error(`Expected a reply, got ${JSON.stringify(result)}`);
  return result.reply;
}

export function faultIn(result: AttemptResult) {
  if (result.outcome !== "failed") throw new Error(`Expected a fault, got ${JSON.stringify(result)}`);
  return result.fault;
}

/** The reply as the next request's history, with a result for each call. */
export function answered(result: AttemptResult, model: ResolvedModel): ModelMessage[] {
  const reply = replyOf(result);
  return [
    user("Go"),
    { role: "assistant", ...reply, origin: { providerId: model.provider.id, model: model.name } },
    ...reply.calls.map(({ id, name }): ModelMessage => ({ role: "tool", callId: id, name, text: "done" })),
  ];
}

type Setup = { provider?: Partial<ProviderAccess>; model?: Partial<ResolvedModel>; idleTimeoutMs?: number };
type Ask = Partial<ModelRequest> & {
  settings?: Partial<ModelSettings>;
  model?: ResolvedModel;
  signal?: AbortSignal;
  onDelta?(): void;
};

/** Real infrastructure for one test file, and a client with its own scripted server for each test. */
export function useModelServers() {
  let infra: Infra;
  let dispose: () => Promise<void>;
  beforeAll(async () => {
    const environment = await createTestEnvironment();
    dispose = environment.dispose;
    infra = await openInfra(environment.config, "test");
  });
  afterAll(async () => {
    await infra.close();
    await dispose();
  });

  return async function connect(replies: (ScriptedReply | Script)[], setup: Setup = {}) {
    const server = await startModelServer(steps(replies));
    const client = await createModelClient(infra, { idleTimeoutMs: setup.idleTimeoutMs });
    onTestFinished(async () => {
      client.close();
      await server.close();
      expect(server.refusals).toEqual([]);
    });
    const model = modelAt(providerAt(server.baseUrl, setup.provider), setup.model);
    const deltas = { text: "", reasoning: "" };
    const ask = ({ system = "Be brief.", messages = [user("Go")], tools = [], ...rest }: Ask = {}) =>
      client.attempt({
        workspaceId: WORKSPACE_ID,
        model: rest.model ?? model,
        settings: ModelSettings.parse(rest.settings ?? {}),
        request: { system, messages, tools },
        signal: rest.signal ?? new AbortController().signal,
        onDelta(kind, text) {
          deltas[kind] += text;
          rest.onDelta?.();
        },
      });
    return { ask, client, model, deltas, infra, requests: server.requests };
  };
}
