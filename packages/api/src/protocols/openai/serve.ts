import { unescape as decodePath } from "node:querystring";
import { cut, storable } from "@retinue/contracts";
import { actorOfKey } from "../key.ts";
import type { Protocol } from "../protocol.ts";
import { chatCompletion } from "./chat.ts";
import { errorResponse, Refusal, refusalOf } from "./errors.ts";
import { getModel, listModels } from "./models.ts";
import type { Pace } from "./responses.ts";

const PREFIX = "/api/openai/v1";

export function openAiAt(pace: Pace): Protocol {
  const serve: Protocol = async (request, { services, stopping }) => {
    const actor = await actorOfKey(request, services);
    const route = `${request.method} ${new URL(request.url).pathname.slice(PREFIX.length).replace(/\/$/, "")}`;
    if (route === "POST /chat/completions") return chatCompletion(request, actor, { stopping, pace });
    if (route === "GET /models") return Response.json(await listModels(actor));
    const model = /^GET \/models\/(.+)$/.exec(route)?.[1];
    if (model) return Response.json(await getModel(actor, storable(decodePath(model))));
    throw new Refusal(
      404,
      "unknown_url",
      `There is no route ${cut(route, 200)}. Use POST /chat/completions, GET /models or GET /models/{id}.`,
    );
  };
  return (request, context) =>
    serve(request, context).catch((error: unknown) =>
      errorResponse(refusalOf(error, request, context.services.log)),
    );
}

/** Proxies commonly give up after 30 or 60 s of silence. */
export const serveOpenAi = openAiAt({ holdMs: 25_000, beatMs: 10_000 });
