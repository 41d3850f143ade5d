import { ORPCError, ValidationError } from "@orpc/server";
import { ERROR_STATUS, RetinueError } from "@retinue/contracts";
import { type Logger, newId } from "@retinue/infra";
import { explainIssues } from "./validation.ts";

/** What the caller may hear of a failure. Anything unforeseen goes to the log, under a reference. */
export function publicError(error: unknown, request: Request, log: Logger): RetinueError {
  if (error instanceof RetinueError && error.code !== "internal") return error;
  if (error instanceof ORPCError && error.code === "BAD_REQUEST" && error.cause instanceof ValidationError) {
    return new RetinueError("invalid_input", explainIssues(error.cause.issues));
  }
  const reference = newId();
  log.error(
    { err: error, reference, method: request.method, path: new URL(request.url).pathname },
    "Request failed",
  );
  if (error instanceof RetinueError) return error;
  return new RetinueError(
    "internal",
    `Something went wrong on the server. Try again; if it keeps happening, give the operator this reference: ${reference}.`,
  );
}

export function errorResponse({ code, message, retryAfterSeconds }: RetinueError): Response {
  const headers: Record<string, string> = code === "unauthenticated" ? { "www-authenticate": "Bearer" } : {};
  if (retryAfterSeconds !== undefined) headers["retry-after"] = String(retryAfterSeconds);
  return Response.json({ code, message }, { status: ERROR_STATUS[code], headers });
}
