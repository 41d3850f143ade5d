export const ERROR_STATUS = {
  invalid_input: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  not_published: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** The one error type. Its message is shown to people, so it says what to do next. */
export class RetinueError extends Error {
  override readonly name = "RetinueError";
  /** Sent as the `Retry-After` header. */
  readonly retryAfterSeconds: number | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions & { retryAfterSeconds?: number },
  ) {
    super(message, options);
    this.retryAfterSeconds = options?.retryAfterSeconds;
  }
}

export function notFound(what: string): RetinueError {
  return new RetinueError("not_found", `This ${what} does not exist, or you have no access to it.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
