import { ERROR_STATUS, type ReasonCode, type RetinueError } from "@retinue/contracts";
import type { Logger } from "@retinue/infra";
import { publicError } from "../../http/errors.ts";

/** An error as OpenAI words it, with a status, a code and a parameter that `RetinueError` has no room for. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly param: string | null = null,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export function badParameter(param: string, fix: string, code = "invalid_value"): Refusal {
  return new Refusal(400, code, `${param}: ${fix}`, param);
}

const OPENAI_CODES: Partial<Record<RetinueError["code"], string>> = {
  unauthenticated: "invalid_api_key",
  rate_limited: "rate_limit_exceeded",
};

export function refusalOf(error: unknown, request: Request, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  const { code, message, retryAfterSeconds } = publicError(error, request, log);
  return new Refusal(ERROR_STATUS[code], OPENAI_CODES[code] ?? code, message, null, retryAfterSeconds);
}

export const STATUS_OF_REASON: Record<ReasonCode, number> = {
  no_model: 503,
  model_failure: 502,
  empty_answer: 502,
  cut_answer: 502,
  invalid_output: 502,
  step_limit: 422,
  budget: 429,
  spending_limit: 429,
  time_limit: 504,
  stopped: 409,
  handed_over: 409,
  routed: 409,
  crashed: 500,
};

const TYPES: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  429: "rate_limit_error",
};

export function errorBody({ status, code, message, param }: Refusal) {
  const type = TYPES[status] ?? (status >= 500 ? "server_error" : "invalid_request_error");
  return { error: { message, type, param, code } };
}

/** OpenAI's clients repeat a 409, 429 or 5xx, and each repeat would be another chat. Only a rate limit invites one. */
export function errorResponse(refusal: Refusal): Response {
  const { status, retryAfterSeconds } = refusal;
  const headers = new Headers({ "x-should-retry": String(retryAfterSeconds !== undefined) });
  if (retryAfterSeconds !== undefined) headers.set("retry-after", String(retryAfterSeconds));
  if (status === 401) headers.set("www-authenticate", "Bearer");
  return Response.json(errorBody(refusal), { status, headers });
}
