import { getConversation, stopWork } from "@retinue/engine";
import type { Actor } from "@retinue/workspace";
import { readJson } from "../../http/request-body.ts";
import { watchAccess } from "../../streams/access-watch.ts";
import { chatLink } from "../exchange.ts";
import { holderOfKey } from "../key.ts";
import { complete, startChat } from "./completion.ts";
import { Refusal, refusalOf } from "./errors.ts";
import { agentNamed } from "./models.ts";
import { readSampling } from "./parameters.ts";
import { chatOfFirstTry, requestMark } from "./repeats.ts";
import { readRequest } from "./request.ts";
import { type Answering, type Pace, streamed, whole } from "./responses.ts";

const BODY_LIMIT = { megabytes: 32, advice: "Send fewer or smaller images." };

export async function chatCompletion(
  request: Request,
  actor: Actor,
  { stopping, pace }: { stopping: AbortSignal; pace: Pace },
): Promise<Response> {
  const { services, workspaceId } = actor;
  const body = await readJson(request, BODY_LIMIT);
  const asked = readRequest(body);
  const agent = await agentNamed(actor, asked.model);
  const sampling = readSampling(body, agent.config);
  const mark = requestMark(actor, body);
  const conversationId =
    (await chatOfFirstTry(actor, request, mark)) ??
    (await startChat(actor, agent.id, { ...asked, sampling }, mark));

  const ending = new AbortController();
  const hangUp = () => ending.abort(new Refusal(499, "hung_up", "The client hung up."));
  const shutDown = () => {
    const message = `The server is stopping. The agent goes on in ${chatLink(actor, conversationId)}`;
    ending.abort(new Refusal(503, "unavailable", message));
  };
  const accessLost = () =>
    ending.abort(new Refusal(403, "forbidden", "This key has lost its access, or the chat was deleted."));

  async function answer(onText?: (text: string) => void) {
    // Not AbortSignal.any: on Node 20, `stopping` would keep a reference for every request that ever was.
    stopping.addEventListener("abort", shutDown);
    request.signal.addEventListener("abort", hangUp);
    if (stopping.aborted) shutDown();
    if (request.signal.aborted) hangUp();
    try {
      await watchAccess(services, ending.signal, {
        check: async () => getConversation(await holderOfKey(request, services), conversationId),
        onLost: accessLost,
      });
      return await complete(actor, conversationId, { sampling, signal: ending.signal, onText });
    } catch (error) {
      // Nobody is left to take the answer. A restart is not the client's doing, and the run outlives it.
      if (!stopping.aborted) {
        const reason = "Stopped because the API request that started it ended.";
        await stopWork(services, { workspaceId, conversationId }, reason).catch((err: unknown) =>
          services.log.warn({ err, workspaceId, conversationId }, "An abandoned chat could not be stopped"),
        );
      }
      return refusalOf(error, request, services.log);
    } finally {
      stopping.removeEventListener("abort", shutDown);
      request.signal.removeEventListener("abort", hangUp);
      ending.abort();
    }
  }

  const head = {
    id: `chatcmpl-${conversationId}`,
    created: Math.floor(Date.now() / 1000),
    model: asked.model,
  };
  const answering: Answering = { head, pace, answer, hangUp };
  const response = asked.stream ? streamed(answering, asked.includeUsage) : await whole(answering);
  response.headers.set("x-retinue-conversation-id", conversationId);
  return response;
}
