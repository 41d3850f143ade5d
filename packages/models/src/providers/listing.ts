import { DEMO_MODEL_NAME, type ModelFaultCode, type ProviderAccess, storable } from "@retinue/contracts";
import { z } from "zod";
import { faultOf, notAnApi, settingsFault } from "../faults/classify.ts";
import { addressOf, connectionTo, keyOf } from "./connection.ts";
import { vendorOf } from "./profile.ts";

type Listing = { ok: true; models: string[] } | { ok: false; code: ModelFaultCode; message: string };

const TIMEOUT_MS = 15_000;
const CANNOT_CHAT = /embed|whisper|\btts\b|dall-e|gpt-image|imagen|moderation|rerank|transcribe|realtime/i;

const Entries = z.array(z.object({ id: z.string() }));
/** Together sends a bare list, and an Ollama with no models sends null. */
const ModelList = z.union([
  Entries,
  z.object({ data: Entries.nullable() }).transform(({ data }) => data ?? []),
]);

/** Tests the address and the key, and names the models that can chat. */
export async function listModels(provider: ProviderAccess): Promise<Listing> {
  if (provider.kind === "demo") return { ok: true, models: [DEMO_MODEL_NAME] };
  let fault = settingsFault(provider);
  if (!fault) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const list = ModelList.safeParse(await fetchList(provider, signal));
      if (list.success) {
        const names = list.data.map(({ id }) => storable(id).replace(/^models\/(?=gem|learnlm)/, ""));
        return { ok: true, models: [...new Set(names)].filter((name) => !CANNOT_CHAT.test(name)).sort() };
      }
      fault = notAnApi(provider);
    } catch (error) {
      fault = faultOf(signal.aborted ? signal.reason : error, { provider });
    }
  }
  return { ok: false, code: fault.code, message: fault.message };
}

async function fetchList(provider: ProviderAccess, signal: AbortSignal): Promise<unknown> {
  const connection = connectionTo(provider);
  switch (vendorOf(provider)) {
    case "anthropic":
      // Listing is not part of its compatibility layer: it wants the native headers, and pages by 20.
      return connection.get("/models", {
        signal,
        query: { limit: 1000 },
        headers: { Authorization: null, "x-api-key": keyOf(provider), "anthropic-version": "2023-06-01" },
      });
    case "openrouter":
      // Its list is public, so it says nothing about the key.
      await connection.get("/key", { signal });
      break;
    case "azure":
      // Requests name a deployment, and only this older route lists those.
      // Without it the key is still tested, but `/models` is a catalogue whose names would not work.
      return connection
        .get(new URL("deployments", addressOf(provider)).href, {
          signal,
          query: { "api-version": "2022-12-01" },
          headers: { Authorization: null, "api-key": keyOf(provider) },
        })
        .catch(() => connection.get("/models", { signal }).then(() => []));
  }
  return connection.get("/models", { signal });
}
